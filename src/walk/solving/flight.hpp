// Many rounds over plain cells at once. How far a token goes in n rounds is the n-th power of how
// far it goes in one, and nearly all of that power lies in a window of about sqrt(n) cells.
#pragma once

#include <cstdint>
#include <optional>

#include "walk/rules/rules.hpp"
#include "walk/solving/cell_chances.hpp"

namespace nimwalk::walk {

/// Chances below this are dropped on a path that is flown over.
constexpr double least_flown_chance = 1e-32;

/// All that is so dropped, within the limits on cells and work, comes to less than this.
constexpr double flown_error_bound = 1e-18;

class Flight {
public:
    struct Leg {
        std::uint64_t rounds = 0;
        CellChances distances;
    };

    /// Returns nothing if the rules cannot be leapt over, or a round can cross the board.
    static std::optional<Flight> under(const Rules& rules);

    /// Returns nearly the most rounds that pass no more than so many cells, if they are many.
    std::optional<Leg> within(std::size_t cells) const;

    /// Returns about how wide a token's window is after it has gone so far.
    double window_after(double cells) const;

    /// Returns the mean cells of a round.
    double pace() const { return mean_; }

    /// Returns the mean rolls of a round.
    double rolls() const { return rolls_; }

private:
    Flight(CellChances round, double rolls);

    CellChances power(std::uint64_t rounds) const;

    CellChances round_;  ///< How far one round goes.
    double rolls_;
    double mean_ = 0;
    double deviation_ = 0;
};

}  // namespace nimwalk::walk
