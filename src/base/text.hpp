// Handling what users type, so that it stays text wherever it is shown.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk {

/// Returns the text without the ASCII white space at its ends.
std::string_view trim(std::string_view text);

/// Returns the text with A to Z in lower case.
std::string lower_case(std::string_view text);

/// Returns the pieces between separators, empty ones included. They point into the text.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Returns the text with each occurrence of a part, which is not empty, replaced.
std::string replace_all(std::string_view text, std::string_view old, std::string_view with);

/// Returns whether the text is well-formed UTF-8.
bool is_utf8(std::string_view text);

/// Returns the text as well-formed UTF-8, with U+FFFD for each broken sequence.
std::string as_utf8(std::string_view text);

/// Receives well-formed UTF-8. Returns how many characters (code points) it holds.
std::size_t count_characters(std::string_view text);

/// Returns the text made safe for a terminal: a tab becomes a space, and any other control
/// character, direction override or broken sequence becomes U+FFFD.
std::string printable(std::string_view text);

/// Returns the text for use in a message: printable, cut to 60 characters, in single quotes.
std::string quote(std::string_view text);

/// Returns the items as a phrase, such as "1, 3 or 4" for the conjunction "or".
std::string list_in_words(const std::vector<std::string>& items, std::string_view conjunction);

/// The same, for numbers.
std::string list_numbers(const std::vector<std::uint64_t>& numbers, std::string_view conjunction);

/// Returns "1 pile" or "1,200 piles", for a noun whose plural adds an s.
std::string counted(std::uint64_t count, std::string_view noun);

/// Receives a word, what it is for ("--last"), and the lower-case choices. Returns the index of the
/// one that it names in any case, or throws a Refusal that lists them.
std::size_t parse_choice(std::string_view word, std::string_view what,
                         const std::vector<std::string>& choices);

}  // namespace nimwalk
