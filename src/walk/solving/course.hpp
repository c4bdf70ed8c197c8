// Follows a game round by round, for as long as that tells something new and is worth the work.
#pragma once

#include <cstdint>
#include <optional>

#include "walk/solving/race.hpp"

namespace nimwalk::walk {

/// The most rounds that a distribution or a histogram lists.
constexpr std::uint64_t max_listed_rounds = 1'000'000;

struct Course {
    Timeline token;
    std::optional<Race> race;  ///< If there are rivals.
    double error_bound = 0;    ///< How much any one token's chance may be short by.
};

/// Receives the rules, their Reach and Moments, and a round to get to if that can be done at all.
Course follow(const Rules& rules, const Reach& reach, const Moments& moments,
              std::uint64_t rounds_asked, Progress& progress);

}  // namespace nimwalk::walk
