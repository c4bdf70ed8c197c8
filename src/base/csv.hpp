// The cells of a CSV file, read and written.
#pragma once

#include <string>
#include <string_view>

namespace nimwalk {

/// Returns the text up to a separator or a line's end that no quotes hold. A quote that is not
/// closed at the end of a cell is plain text, so that it swallows no rows.
std::string_view first_csv_cell(std::string_view text, std::string_view separators);

/// Returns a cell without its quotes, and the spaces around it.
std::string csv_value(std::string_view cell);

/// Returns the text as one CSV field: printable, quoted if need be, and after an apostrophe if a
/// spreadsheet would take it for a formula.
std::string csv_text(std::string_view text);

/// Returns the text in quotes, with its own doubled.
std::string csv_quoted(std::string_view text);

}  // namespace nimwalk
