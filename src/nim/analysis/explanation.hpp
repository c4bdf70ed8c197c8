// The solver's answers, in words that a student can follow.
#pragma once

#include <string>

#include "nim/solving/solver.hpp"

namespace nimwalk::nim {

/// Returns why the player to move wins or loses.
Explanation explain(const Position& position, Solver& solver);

/// Returns advice for the player to move, as a sentence or two. The position must have a move.
std::string hint(const Position& position, Solver& solver);

}  // namespace nimwalk::nim
