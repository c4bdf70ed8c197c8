// The referee's check of a program's pasted output, for the page's Check tab.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/json_writer.hpp"
#include "wasm/link.hpp"

namespace nimwalk::page {

constexpr std::size_t max_pasted_mebibytes = 1;

/// Receive the pasted text, and a link with the exercise's rules. Its field "language" may name a
/// built-in language, and "pattern" may hold the program's own words, one KIND=WORDS a line. Write
/// the members of the report. Throw a Refusal if the text is too long, or if the referee cannot
/// follow the rules.
void write_nim_check(const Link& link, std::string_view pasted, JsonWriter& json);
void write_walk_check(const Link& link, std::string_view pasted, JsonWriter& json);

}  // namespace nimwalk::page
