// Cuts a walk's output into turns: each a roll, and all that is shown before the next.
#pragma once

#include <span>
#include <vector>

#include "referee/infer/assumptions.hpp"

namespace nimwalk::referee {

struct Turn {
    const Utterance* roll = nullptr;        ///< Null for what comes before the first roll.
    std::int64_t value = 0;                 ///< Of the roll, with any second die.
    std::vector<const Utterance*> places;   ///< Maps, and cells given as numbers.
    std::vector<const Utterance*> numbers;  ///< All the others.
    std::vector<const Utterance*> results;
    const Utterance* blank_map = nullptr;  ///< It may be a mere rule across the page.
    std::size_t closed_at = SIZE_MAX;      ///< Where a count or a result follows, if one does.
    bool was_answered = false;             ///< Whether something was typed before that.
    std::string_view player;               ///< Who was called on for this roll, if anybody.
};

/// Returns one turn with no roll, and then one for each roll.
std::vector<Turn> turns_in(std::span<const Utterance> utterances, const Assumptions& assumptions);

}  // namespace nimwalk::referee
