// Experiments on a run that can be made again: one answer is changed, and all else is kept.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "referee/experiment/budget.hpp"

namespace nimwalk::referee {

/// How to tell that a number makes no difference.
struct Variation {
    std::vector<std::int64_t> small_numbers;  ///< To try in its place, besides a larger one.
    std::size_t draws_compared = SIZE_MAX;    ///< After so many more, the runs may part.
};

/// Receives runs that played a game. Returns the questions that were answered with a guessed
/// number, and to which other numbers give the same game. None, unless the budget repeats.
std::set<std::string> inert_questions(const Budget& budget,
                                      const std::vector<const Transcript*>& runs,
                                      const Variation& variation);

}  // namespace nimwalk::referee
