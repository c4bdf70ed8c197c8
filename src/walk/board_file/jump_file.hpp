// A board's jumps come in a file that someone typed, saved from a spreadsheet or cut from a
// program.
#pragma once

#include <cstddef>
#include <string_view>

#include "walk/rules/board.hpp"

namespace nimwalk::walk {

constexpr std::size_t max_jump_file_mebibytes = 8;

/// Receives a file's name, for messages, and its bytes. Adds its jumps to the board. Throws a
/// Refusal that names the line of a number that it cannot account for, or of a jump that the
/// board refuses.
void add_jumps_from_file(std::string_view name, std::string_view bytes, Board& board);

}  // namespace nimwalk::walk
