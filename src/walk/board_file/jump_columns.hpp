// What the fields of a jump table mean: which are cells, and which columns are "from" and "to".
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "walk/board_file/row_reader.hpp"

namespace nimwalk::walk {

/// Two different columns, counted from 0.
struct JumpColumns {
    std::size_t from = 0;
    std::size_t to = 1;
};

/// Returns a field without what a spreadsheet adds to a whole number: "1,200", "14.0", "'14".
std::string plain_cell(std::string_view field);

/// Returns the columns in which the row has a whole number.
std::vector<std::size_t> number_columns(const TableRow& row);

/// Returns the columns that the row names, if it is a header such as "To, From" or "start, end".
std::optional<JumpColumns> columns_named_by(const TableRow& row);

}  // namespace nimwalk::walk
