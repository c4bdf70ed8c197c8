// Everything that `solve` says about a walk, in decimals.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "walk/solving/course.hpp"

namespace nimwalk::walk {

struct Distribution {
    std::vector<double> chances;  ///< Entry k is the chance of exactly k rounds.
    double beyond = 0;            ///< The chance of more rounds than are listed, or of no end.
};

/// How many rounds something lasts.
struct Duration {
    Moments moments;
    Figure<std::uint64_t> mode;
    Figure<std::uint64_t> median;
    Figure<std::uint64_t> percentile_90;
    Figure<std::uint64_t> percentile_99;
    Figure<Distribution> distribution;
};

struct Solution {
    Duration token;  ///< One token's walk to the last cell.
    Duration game;   ///< Until the first token is there. It lists as many rounds, if it can.
    Figure<std::vector<Cell>> traps;
    Figure<std::uint64_t> shortest;
    std::vector<Run> shortest_rolls;
    Figure<std::vector<double>> seat_odds;
    double error_bound = 0;  ///< What a chance may be off by, beyond its relative 1e-9.
};

/// Receives the rules, and the last round to list, up to max_listed_rounds. Without one, the list
/// goes on until less than 1e-12 of the games that end are left. Refuses as Reach does.
Solution solve(const Rules& rules, std::optional<std::uint64_t> rounds = std::nullopt,
               Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
