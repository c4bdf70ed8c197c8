// One walk, as a reading has it.
#pragma once

#include <optional>
#include <vector>

#include "referee/infer/reading.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::referee {

/// The first point at which a printed walk and the rules part.
struct Departure {
    enum class Kind {
        map,
        step,
        bounce,
        roll,
        early_end,
        late_end,
        start,  ///< The first place is not the start, as when cells are counted from 0.
    };

    Kind kind = Kind::step;
    std::size_t at = 0;
    const Utterance* shown = nullptr;  ///< The place, if there is one.
    walk::Step step;                   ///< By the rules.
    bool certain = true;
};

struct WalkGame {
    Scene scene;
    std::vector<walk::Step> steps;  ///< Up to the departure.
    std::optional<Departure> departure;
    std::size_t maps = 0;
    std::size_t steps_shown = 0;  ///< Those that a place bore out.
    std::uint64_t rounds = 0;
    bool is_over = false;
    bool is_closed = false;                ///< Whether a count or a result follows the last roll.
    std::vector<const Utterance*> counts;  ///< The numbers after it that may count the rounds.

    bool was_played() const { return !steps.empty() || maps > 0 || departure; }
};

}  // namespace nimwalk::referee
