// A line of a board file, cut into its numbers and what stands between them.
#pragma once

#include <string>
#include <vector>

#include "walk/board_file/row_reader.hpp"
#include "walk/board_file/vocabulary.hpp"

namespace nimwalk::walk {

/// What stands before, between or after numbers.
struct Gap {
    /// How firmly it holds two numbers together. Each is looser than the one before.
    enum class Bond { link, space, comma, semicolon, wall };

    std::string text;
    Words words;

    Bond bond() const;
};

struct NumberLine {
    std::vector<std::string> numbers;  ///< As they were written.
    std::vector<Gap> gaps;             ///< One before each number, and one after the last.
    bool is_table_row = false;         ///< Whether two fields are numbers, and the others notes.

    /// Receives a row, and the separator that it was split at. A size such as "10x10", or a date,
    /// is no number here, and a comment is left out.
    NumberLine(const TableRow& row, char separator);

    /// Takes a number away, joining the gaps beside it.
    void remove(std::size_t index);

private:
    bool take_fields(const TableRow& row, char separator);
    void cut(std::string_view text);
};

}  // namespace nimwalk::walk
