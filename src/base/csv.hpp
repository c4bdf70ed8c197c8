// Users' text in a CSV file, such that a spreadsheet shows it and never runs it.
#pragma once

#include <string>
#include <string_view>

namespace nimwalk {

/// Returns the text as one CSV field: printable, quoted if need be, and after an apostrophe if a
/// spreadsheet would take it for a formula.
std::string csv_text(std::string_view text);

/// Returns the text in quotes, with its own doubled.
std::string csv_quoted(std::string_view text);

}  // namespace nimwalk
