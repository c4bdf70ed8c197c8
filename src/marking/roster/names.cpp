#include "marking/roster/names.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace nimwalk::marking {

std::vector<std::string> plain_words(std::string_view text) {
    std::string plain = lower_case(replace_all(std::string(text), "\u00A0", " "));
    std::replace_if(
        plain.begin(), plain.end(),
        [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

std::string squashed(std::string_view text) {
    return fmt::to_string(fmt::join(plain_words(text), ""));
}

std::string name_key(std::string_view name) {
    std::vector<std::string> words = plain_words(name);
    std::sort(words.begin(), words.end());
    return fmt::to_string(fmt::join(words, " "));
}

std::string ascii_of(std::string text) {
    std::erase_if(text, [](unsigned char byte) { return byte >= 0x80; });
    return text;
}

}  // namespace nimwalk::marking
