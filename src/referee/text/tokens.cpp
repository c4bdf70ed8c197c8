#include "referee/text/tokens.hpp"

#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwctype>
#include <iterator>

#include "nimwalk/errors.hpp"

namespace nimwalk::referee {
namespace {

locale_t unicode() {
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    if (locale == nullptr) {
        throw Unfinished("This system has no C.UTF-8 locale, which reading a program needs.");
    }
    return locale;
}

class Cutter {
public:
    explicit Cutter(std::string_view text) : text_(text) {}

    std::vector<Token> cut() {
        while (at_ < text_.size()) {
            if (std::string_view(" \t\r\n").find(text_[at_]) != std::string_view::npos) {
                line_ += text_[at_++] == '\n' ? 1 : 0;
                continue;
            }
            Token token{.begin = at_, .line = line_};
            token.glued = !tokens_.empty() && tokens_.back().end == at_;
            const bool after_text = token.glued && tokens_.back().kind != Token::Kind::sign;
            if (letter_at(at_) || (after_text && opens_suffix())) {
                cut_word(token);
            } else if (digit_at(at_) || (!after_text && opens_negative_number())) {
                cut_number(token);
            } else {
                token.text = text_.substr(at_, character_at(at_).bytes);
                at_ += token.text.size();
            }
            token.end = at_;
            tokens_.push_back(std::move(token));
        }
        return std::move(tokens_);
    }

private:
    struct Character {
        char32_t code = 0;
        std::size_t bytes = 1;
    };

    Character character_at(std::size_t at) const {
        const std::string_view rest = text_.substr(std::min(at, text_.size()), 4);
        if (!rest.empty() && static_cast<unsigned char>(rest[0]) <
                                 0x80) {  // Most are, and this is the hottest path.
            return {static_cast<char32_t>(rest[0])};
        }
        if (rest.empty() || utf8::find_invalid(rest.begin(), rest.end()) == rest.begin()) {
            return {};
        }
        const auto* next = rest.data();
        const char32_t code = utf8::unchecked::next(next);
        return {code, static_cast<std::size_t>(next - rest.data())};
    }

    bool letter_at(std::size_t at) const {
        return iswalpha_l(character_at(at).code, unicode()) != 0;
    }
    bool digit_at(std::size_t at) const {
        return at < text_.size() && text_[at] >= '0' && text_[at] <= '9';
    }
    bool opens_suffix() const {
        const Character sign = character_at(at_);
        return (sign.code == U'\'' || sign.code == U'’') && letter_at(at_ + sign.bytes);
    }

    /// "-5" is a number, but "--5" is a decoration.
    bool opens_negative_number() const {
        return text_[at_] == '-' && digit_at(at_ + 1) && (at_ == 0 || text_[at_ - 1] != '-');
    }

    void cut_word(Token& word) {
        word.kind = Token::Kind::word;
        if (!letter_at(at_)) {
            word.text = "'";
            at_ += character_at(at_).bytes;
        }
        for (; letter_at(at_); at_ += character_at(at_).bytes) {
            const wint_t capital = towupper_l(character_at(at_).code, unicode());
            utf8::unchecked::append(towlower_l(capital, unicode()), std::back_inserter(word.text));
        }
        const bool plural = text_.substr(at_, 3) == "(s)" || text_.substr(at_, 3) == "(S)";
        at_ += plural ? 3 : 0;
    }

    void cut_number(Token& number) {
        number.kind = Token::Kind::number;
        const bool negative = text_[at_] == '-';
        for (at_ += negative ? 1 : 0; digit_at(at_); ++at_) {
            number.value = number.value >= largest_number_read / 10
                               ? largest_number_read
                               : number.value * 10 + (text_[at_] - '0');
        }
        number.value = negative ? -number.value : number.value;
        if (digit_at(at_ + 1) && text_[at_] == '.') {
            for (++at_; digit_at(at_); ++at_) {
                number.kind = text_[at_] == '0' ? number.kind : Token::Kind::sign;
            }
        }
        number.text = number.is_number() ? std::to_string(number.value)
                                         : text_.substr(number.begin, at_ - number.begin);
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_ = 0;
    std::vector<Token> tokens_;
};

/// Receives the first token of a sentence, and one of its tokens that is not the last of all.
bool closes_sentence(const std::vector<Token>& tokens, std::size_t first, std::size_t at) {
    const Token& token = tokens[at];
    const Token& next = tokens[at + 1];
    const bool next_ends_line = at + 2 == tokens.size() || tokens[at + 2].line != next.line;
    const bool ellipsis = token.is_sign(".") && at > first + 1 && tokens[at - 1].is_sign(".");
    if (token.line != next.line) {  // A label may stand above its value.
        return !ellipsis && !(token.is_sign(":=") && next_ends_line);
    }
    const bool numbers_an_option =
        token.is_sign(".") && at > first && tokens[at - 1].text.size() == 1 &&
        (std::all_of(&tokens[first], &tokens[at - 1],
                     [](const Token& one) { return one.kind == Token::Kind::sign; }) ||
         tokens[at - 2].is_sign(":("));
    return token.is_sign(".!?") && !next.is_sign(".!?") && !ellipsis && !numbers_an_option;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
    return Cutter(text).cut();
}

std::vector<Stretch> sentences_of(const std::vector<Token>& tokens) {
    std::vector<Stretch> sentences;
    for (std::size_t first = 0, at = 0; at < tokens.size(); ++at) {
        if (at + 1 == tokens.size() || at + 1 - first == max_sentence_tokens ||
            closes_sentence(tokens, first, at)) {
            sentences.push_back({first, at + 1});
            first = at + 1;
        }
    }
    return sentences;
}

std::string words_of(const std::vector<Token>& tokens, Stretch stretch) {
    std::string words;
    for (std::size_t i = stretch.first; i < stretch.last; ++i) {
        words += (i == stretch.first ? "" : " ") + tokens[i].text;
    }
    return words;
}

}  // namespace nimwalk::referee
