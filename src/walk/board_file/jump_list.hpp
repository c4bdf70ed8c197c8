// Reads lines as a list of jumps. Every number must turn out to be a cell, a count that is right,
// or part of a title or a name.
#pragma once

#include <vector>

#include "walk/board_file/lines.hpp"
#include "walk/rules/board.hpp"

namespace nimwalk::walk {

struct ListedJump {
    std::size_t line = 1;
    Jump jump;

    bool operator==(const ListedJump&) const = default;
};

/// Receives the lines, the board's length, and the kind that the file's name gives, which only
/// says which way "top" and "bottom" lead. Throws a LineRefusal.
std::vector<ListedJump> read_jump_list(const std::vector<Line>& lines, Cell length,
                                       JumpKind kind_of_file);

/// Returns a cell as it was written on a line. Throws a LineRefusal if it is no whole number.
Cell read_cell(const std::string& text, std::size_t line);

}  // namespace nimwalk::walk
