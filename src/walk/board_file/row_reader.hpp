// Splits a saved table into rows and fields. A spreadsheet's quotes are understood, but nothing is
// demanded of the table's shape, because people add titles and notes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::walk {

/// Fields past this many in a row are joined to the last one.
constexpr std::size_t max_row_fields = 200;

struct TableRow {
    std::size_t line = 1;             ///< Where the row starts, from 1.
    std::vector<std::string> fields;  ///< Trimmed, and without their quotes. Not all are empty.
    std::string_view text;            ///< The row as it stands in the file.
};

class RowReader {
public:
    /// Receives text whose lines end in "\n", which must outlive the reader, and the character
    /// between fields. A space stands for any run of spaces and tabs.
    RowReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Returns the next row that is neither empty nor a comment, or nothing at the end.
    std::optional<TableRow> next();

private:
    std::string read_field();

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 1;
};

}  // namespace nimwalk::walk
