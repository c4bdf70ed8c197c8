// A board's jumps come in a table that someone typed or saved from a spreadsheet.
#pragma once

#include <cstddef>
#include <string_view>

#include "walk/rules/board.hpp"

namespace nimwalk::walk {

constexpr std::size_t max_jump_file_mebibytes = 8;

/// The first jump must come within this many rows that are not empty.
constexpr std::size_t max_title_rows = 100;

/// Receives a file's name, for messages, and its bytes. Adds its jumps to the board. Throws a
/// Refusal that names the line for a row that is not a jump or that the board refuses.
void add_jumps_from_file(std::string_view name, std::string_view bytes, Board& board);

}  // namespace nimwalk::walk
