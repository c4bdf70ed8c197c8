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
    Duration token;  ///< The first seat's token, walked to the last cell.
    Duration game;   ///< Until the first token is there. It lists as many rounds, if it can.
    Figure<std::vector<Cell>> traps;  ///< Of any seat.
    Figure<std::uint64_t> shortest;   ///< Of the quickest.
    std::vector<Run> shortest_rolls;
    Figure<std::vector<double>> seat_odds;
    std::optional<Figure<double>> total_rolls;  ///< The mean of a whole game, if there are rivals.
    double error_bound = 0;  ///< What a chance may be off by, beyond its relative 1e-9.
};

/// Receives the rules, and the last round to list, up to max_listed_rounds. Without one, the list
/// goes on until less than 1e-12 of the games that end are left. Refuses as Reach does.
Solution solve(const Rules& rules, std::optional<std::uint64_t> rounds = std::nullopt,
               Progress& progress = Progress::silent());

/// Returns each seat's chance of winning a game that stands so. Refuses as Reach does.
Figure<std::vector<double>> find_seat_odds(const Rules& rules, const Standing& standing,
                                           Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
