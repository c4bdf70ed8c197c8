// Jumps in JSON: objects that name both ends, pairs, and maps from cell to cell, at any depth.
#pragma once

#include "base/json_reader.hpp"
#include "walk/board_file/jump_collector.hpp"

namespace nimwalk::walk {

/// Adds the jumps in a value, of this kind unless its keys say otherwise. Refuses any other number
/// that is not a label of a jump or a fact about the board.
void read_json_jumps(const JsonValue& value, JumpKind kind, JumpCollector& jumps);

}  // namespace nimwalk::walk
