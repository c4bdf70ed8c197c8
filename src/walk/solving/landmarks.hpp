// The few cells at which something other than plain walking can happen. Solving visits only these,
// and leaps over the rest, so its cost follows the number of jumps and not the length.
#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

/// What is asked of a board: how a token gets from one cell to another.
struct Journey {
    Place start = 0;
    Cell goal = 0;  ///< It counts as reached by a move that ends there, before or after a jump.
};

/// Returns the followed token's way to the last cell.
inline Journey whole_journey(const Rules& rules) {
    return {rules.place_of(rules.followed()), rules.board().length()};
}

class Landmarks {
public:
    /// Throws TooTangled if there are too many to solve.
    Landmarks(const Rules& rules, Journey journey);

    /// Returns the start, the ends of jumps, and the cells within a roll of a jump, a wait, the
    /// goal or the last cell, lowest first; with a face below 0, or rules that are not regular,
    /// every place. The last is left out.
    const std::vector<Place>& places() const { return places_; }

    /// Receives one of places(), and returns its index there.
    std::size_t index_of(Place place) const;

    /// Receives a cell before the last. Returns how many cells after it are none of those four.
    Cell plain_cells_ahead(Cell cell) const;

    /// Returns whether a token can only pass through a place, by its jump, and never rest there.
    bool is_passed_through(Place place) const { return passed_through_.contains(place); }

private:
    void add_cells_near_stops(const Rules& rules);
    std::uint64_t crossings(const Rules& rules) const;

    std::vector<Cell> stops_;  ///< Those four kinds of cell, lowest first.
    std::vector<Place> places_;
    std::set<Place> passed_through_;
};

}  // namespace nimwalk::walk
