// Compares names and headings as people write them: in any case, order and punctuation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::marking {

/// Returns the words of a name or heading, in lower case and without signs.
std::vector<std::string> plain_words(std::string_view text);

/// Returns those words run together: "ngzoe".
std::string squashed(std::string_view text);

/// Returns those words in order, so that "Lovelace, Ada" and "ada_lovelace" have one key.
std::string name_key(std::string_view name);

/// Returns the text less every byte that depends on its encoding.
std::string ascii_of(std::string text);

}  // namespace nimwalk::marking
