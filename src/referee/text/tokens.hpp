// Cuts text into sentences of words, numbers and signs, so that no later stage cares about case,
// spacing or line endings. It knows typography, and no language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::referee {

/// Larger numbers are read as this, so that sums of them cannot overflow.
constexpr std::int64_t largest_number_read = 2'000'000'000'000'000'000;

/// Text with no stops, as when it is run into one line, is cut into sentences of this length.
constexpr std::size_t max_sentence_tokens = 60;

struct Token {
    enum class Kind : std::uint8_t { word, number, sign };  ///< "2.5" is a sign.

    Kind kind = Kind::sign;
    std::string text;       ///< Case-folded. "Sam's" is "sam" and "'s"; "unit(s)" is "unit".
    std::size_t begin = 0;  ///< Offsets in the text that was cut.
    std::size_t end = 0;
    std::int64_t value = 0;
    std::size_t line = 0;
    bool glued = false;  ///< Whether it follows the last token with no space between.

    bool is_word() const { return kind == Kind::word; }
    /// A row of one letter may draw the pile, and so change with it.
    bool is_varied_word() const {
        return is_word() && text.find_first_not_of(text[0]) != std::string::npos;
    }
    bool is_number() const { return kind == Kind::number; }
    bool is_sign(std::string_view any) const {
        return kind == Kind::sign && any.find(text) != std::string_view::npos;
    }
};

/// The tokens from `first` up to, but not including, `last`.
struct Stretch {
    std::size_t first = 0;
    std::size_t last = 0;

    bool empty() const { return first == last; }
    bool holds(std::size_t token) const { return first <= token && token < last; }
};

/// Receives any bytes.
std::vector<Token> tokens_of(std::string_view text);

/// Returns the sentences, each with its closing signs. Every token is in one.
std::vector<Stretch> sentences_of(const std::vector<Token>& tokens);

/// Returns the texts of some tokens, with a space between them.
std::string words_of(const std::vector<Token>& tokens, Stretch stretch);

}  // namespace nimwalk::referee
