// Follows a game round by round, for as long as that tells something new and is worth the work.
#pragma once

#include <cstdint>
#include <optional>

#include "walk/solving/lineup.hpp"
#include "walk/solving/race.hpp"

namespace nimwalk::walk {

struct Course {
    Timeline token;            ///< The first seat's.
    std::optional<Race> race;  ///< If there are rivals.
    double error_bound = 0;    ///< How much any one token's chance may be off by.

    /// Returns whether more rounds could change none of the figures.
    bool is_complete() const { return token.is_complete() && (!race || race->is_complete()); }
};

/// Receives the tokens, and a round to get to if that can be done at all.
Course follow(const Lineup& lineup, std::uint64_t rounds_asked, Progress& progress);

}  // namespace nimwalk::walk
