// One way of getting from a cell to another: how likely it is, and how long it takes. Joining
// passages never cancels large numbers, which is what keeps the decimals right on any board.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace nimwalk::walk {

/// A chance below this is too near the end of a double's range to be trusted.
constexpr double least_trusted_chance = 1e-280;

/// Leap and Elimination work on any type with these methods; ExactPassage is the other one.
struct Passage {
    double chance = 0;
    double mean = 0;      ///< Of the rounds taken, given that the token goes this way.
    double variance = 0;  ///< Likewise.

    /// Returns the passage that is certain and takes no time.
    static Passage at_once() { return {1, 0, 0}; }

    /// Returns one roll, with the chance weight / outcomes, that spends so many rounds.
    static Passage of_roll(std::uint64_t weight, std::uint64_t outcomes, unsigned rounds) {
        return {static_cast<double>(weight) / static_cast<double>(outcomes),
                static_cast<double>(rounds), 0};
    }

    /// Receives a passage from a cell back to itself, and all the ways out as one. Returns going
    /// round the loop any number of times: put before a way out, it gives that way's full chance.
    static Passage repeating(const Passage& loop, const Passage& way_out) {
        // The chance of leaving is added up, never found as 1 - loop.chance.
        const double leaving = way_out.chance >= least_trusted_chance
                                   ? way_out.chance
                                   : std::numeric_limits<double>::quiet_NaN();
        const double laps = loop.chance / leaving;
        const double lost = laps * loop.mean;
        return {1 / leaving, lost, laps * loop.variance + lost * (loop.mean + lost)};
    }

    /// Receives passages whose chances should add up to 1, and removes their rounding drift.
    static void rescale(std::vector<Passage>& passages) {
        double total = 0;
        for (const Passage& passage : passages) {
            total += passage.chance;
        }
        for (Passage& passage : passages) {
            passage.chance /= total;
        }
    }

    bool is_impossible() const { return chance == 0; }

    /// Returns this passage followed by the next.
    Passage then(const Passage& next) const {
        return {chance * next.chance, mean + next.mean, variance + next.variance};
    }

    /// Adds another way between the same two cells.
    void merge(const Passage& other) {
        const double total = chance + other.chance;
        const double mine = total > 0 ? chance / total : 0.5;
        const double theirs = total > 0 ? other.chance / total : 0.5;
        const double gap = std::abs(mean - other.mean);
        variance = mine * variance + theirs * other.variance + (mine * gap) * (theirs * gap);
        mean = std::min(mean, other.mean) + (mean > other.mean ? mine : theirs) * gap;
        chance = total;
    }

    /// Adds the way that is `first`, then `second`.
    void merge_route(const Passage& first, const Passage& second) { merge(first.then(second)); }
};

}  // namespace nimwalk::walk
