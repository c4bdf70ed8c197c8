// The arithmetic of one answer and the program's reply to it. The numbers of a reply may come in
// any order, so each pile shown need only be one that the moves pass through.
#pragma once

#include <optional>
#include <vector>

#include "referee/infer/nim/exchange.hpp"

namespace nimwalk::referee {

struct Explanation {
    Marbles before = 0;
    Marbles after = 0;
    std::optional<Marbles> taken;  ///< For the player: the answer, another number, or nothing.
    std::vector<Play> plays;
    std::vector<Marbles> piles;  ///< Every pile that the plays pass through.
    std::vector<const Utterance*> misfits;
    std::vector<const Utterance*> computer_takes;
    const Utterance* said_back = nullptr;    ///< A take that was only the player's own.
    const Utterance* second_take = nullptr;  ///< If the computer moved twice.
    bool is_exact = false;  ///< Whether a pile that was shown bears out the takes that were told.
    std::int64_t first_shown = 0;  ///< The plays made before the first pile that was shown.
    std::int64_t last_shown = 0;   ///< And the told ones before the last.
    int cost = 0;
};

/// Returns the simplest account of an exchange, or nothing if there is no pile to go by.
std::optional<Explanation> explain(const Exchange& exchange, const OnePile& rules);

/// Returns the piles that follow while neither player has a choice.
std::vector<Marbles> forced_line(Marbles pile, const OnePile& rules);

}  // namespace nimwalk::referee
