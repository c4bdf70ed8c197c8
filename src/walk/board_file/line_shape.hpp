// What one line of a board file looks like by itself, whatever came before it.
#pragma once

#include "walk/board_file/lines.hpp"

namespace nimwalk::walk {

constexpr std::string_view list_marks = "([{";
constexpr std::string_view field_marks = ",;|\t";

/// What stands between two numbers: a link such as "->" joins them, and a boundary parts two lists.
enum class Separator { link, space, comma, semicolon, boundary };

Separator separator_in(const Gap& gap);

Words words_in(const Line& line);

/// Returns whether a number says what it counts, as both do in "2 to 4 players".
bool counts_things(const Line& line, std::size_t index);

/// Returns whether there are words that no list of jumps has.
bool is_prose(const Line& line);

/// Drops the 1 from "1. 4->14" and "Ladder 1: 4->14".
Line without_ordinal(Line line);

}  // namespace nimwalk::walk
