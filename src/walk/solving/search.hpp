// The two searches of a board: back from some cells, and forward from one.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "base/progress.hpp"
#include "walk/rules/move_table.hpp"

namespace nimwalk::walk {

/// Returns, for each cell, whether some rolls from it end with a move to one of the goals.
std::vector<bool> cells_leading_to(const MoveTable& moves, std::vector<std::uint32_t> goals,
                                   Progress& progress);

/// The way to a cell that spends the fewest rounds.
struct Route {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t rounds = none;  ///< `none` if there is no way.
    std::uint32_t before = 0;     ///< The cell from which its last roll is made.
};

/// Returns the route from the start to each cell.
std::vector<Route> routes_from(const MoveTable& moves, std::uint32_t start, Progress& progress);

}  // namespace nimwalk::walk
