#include "referee/text/phrasebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::referee {

bool Phrasebook::Phrase::fits(const std::vector<Token>& tokens, std::size_t first) const {
    return first + words.size() <= tokens.size() &&
           std::all_of(words.begin(), words.end(), [&](const std::string& word) {
               const Token& token = tokens[first++];
               return word == token.text || (word == "#" && token.is_number());
           });
}

Phrasebook::Phrase Phrasebook::phrase_of(std::string_view text, std::string_view flag) const {
    if (text.size() > max_phrase_bytes || patterns_.size() + answers_.size() >= max_phrases) {
        throw Refusal(fmt::format("Give at most {} answers and patterns, of up to {} bytes each.",
                                  max_phrases, max_phrase_bytes));
    }
    Phrase phrase;
    for (const Token& token : tokens_of(text)) {
        phrase.words.push_back(token.text);
    }
    if (phrase.words.empty()) {
        throw Refusal(fmt::format("{} needs some of the program's own words.", flag));
    }
    return phrase;
}

void Phrasebook::add_pattern(std::string_view setting, const std::vector<PatternKind>& kinds) {
    std::vector<std::string> names;
    names.reserve(kinds.size());
    for (const PatternKind& kind : kinds) {
        names.push_back(kind.name);
    }
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
        throw Refusal(fmt::format("--pattern {} has no '='. Write it as '{}=WORDS # WORDS'.",
                                  quote(setting), names.front()));
    }
    const std::size_t chosen = parse_choice(setting.substr(0, equals), "--pattern's kind", names);
    Phrase phrase = phrase_of(setting.substr(equals + 1), "--pattern");
    phrase.meaning = kinds[chosen].meaning;
    if (family_of(phrase.meaning) == Family::number &&
        std::find(phrase.words.begin(), phrase.words.end(), "#") == phrase.words.end()) {
        throw Refusal(
            fmt::format("--pattern {} needs a # where the number stands.", quote(setting)));
    }
    patterns_.push_back(std::move(phrase));
}

void Phrasebook::add_answer(std::string_view setting) {
    const std::size_t equals = setting.rfind('=');
    if (equals == std::string_view::npos) {
        throw Refusal(
            fmt::format("--answer {} has no '='. Write it as 'WORDS=REPLY'.", quote(setting)));
    }
    const std::string_view reply = setting.substr(equals + 1);
    if (reply.size() > max_phrase_bytes || printable(reply) != reply) {
        throw Refusal(fmt::format("--answer's reply must be one line of text, of up to {} bytes.",
                                  max_phrase_bytes));
    }
    answers_.push_back(phrase_of(setting.substr(0, equals), "--answer"));
    answers_.back().reply = reply;
}

std::optional<std::string> Phrasebook::answer_to(const std::vector<Token>& tokens,
                                                 Stretch question) const {
    for (std::size_t after = question.last; after > question.first; --after) {
        for (const Phrase& answer : answers_) {
            if (answer.fits(tokens, after - 1)) {
                return answer.reply;
            }
        }
    }
    return std::nullopt;
}

}  // namespace nimwalk::referee
