// Each seat's chance of winning, as fractions.
#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "walk/rules/rules.hpp"
#include "walk/solving/figure.hpp"

namespace nimwalk::walk {

/// The most ways in which the tokens may stand.
constexpr std::size_t max_exact_standings = 20'000;

/// Solves the game of all the tokens at once. Returns the odds in lowest terms, unless there are
/// more standings than that, or an estimate of the work is too high.
Figure<std::vector<std::string>> find_seat_fractions(const Rules& rules,
                                                     Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
