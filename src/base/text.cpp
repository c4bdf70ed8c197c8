#include "base/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "base/numbers.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

bool steers_terminal(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool line_or_direction =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || line_or_direction;
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\v\f";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (true) {
        const std::size_t end = text.find(separator);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) {
            return pieces;
        }
        text.remove_prefix(end + 1);
    }
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view with) {
    std::string result;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string as_utf8(std::string_view text) {
    // Some versions of utfcpp throw if the text ends inside a sequence; the space closes it.
    const std::string padded = std::string(text) + ' ';
    std::string mended;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(mended));
    mended.pop_back();
    return mended;
}

std::size_t count_characters(std::string_view text) {
    return static_cast<std::size_t>(utf8::distance(text.begin(), text.end()));
}

std::string printable(std::string_view text) {
    const std::string valid = as_utf8(text);
    std::string safe;
    for (auto place = valid.begin(); place != valid.end();) {
        const char32_t read = utf8::next(place, valid.end());
        const char32_t code = read == U'\t' ? U' ' : read;
        utf8::append(steers_terminal(code) ? replacement_character : code,
                     std::back_inserter(safe));
    }
    return safe;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    constexpr std::size_t bytes_per_character = 4;
    std::string shown = printable(text.substr(0, (longest + 1) * bytes_per_character));
    if (count_characters(shown) > longest) {
        auto end = shown.begin();
        utf8::advance(end, longest, shown.end());
        shown.replace(end, shown.end(), "...");
    }
    return fmt::format("'{}'", shown);
}

std::string list_in_words(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string phrase;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) {
            phrase += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        }
        phrase += items[index];
    }
    return phrase;
}

std::string list_numbers(const std::vector<std::uint64_t>& numbers, std::string_view conjunction) {
    std::vector<std::string> items(numbers.size());
    std::transform(numbers.begin(), numbers.end(), items.begin(),
                   [](std::uint64_t number) { return std::to_string(number); });
    return list_in_words(items, conjunction);
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::size_t parse_choice(std::string_view word, std::string_view what,
                         const std::vector<std::string>& choices) {
    const auto found = std::find(choices.begin(), choices.end(), lower_case(trim(word)));
    if (found == choices.end()) {
        throw Refusal(
            fmt::format("{} must be {}, not {}.", what, list_in_words(choices, "or"), quote(word)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace nimwalk
