// Breaks prose into lines that fit a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::cli {

/// Reports are wrapped to a fixed width, so that they read the same on screen and on paper.
constexpr std::size_t page_width = 80;

/// Returns the words in lines of at most `width` columns. The text is taken to start at column
/// `indent`, and later lines are indented to it.
std::string wrapped(std::string_view text, std::size_t width = page_width, std::size_t indent = 0);

/// Returns the label and a shell command. One that does not fit starts a new line and breaks only
/// between its pieces, with backslashes, so that it can still be pasted.
std::string wrapped_command(std::string_view label, const std::vector<std::string>& pieces,
                            std::size_t width);

}  // namespace nimwalk::cli
