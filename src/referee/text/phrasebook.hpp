// The words by which one program is read: the languages, and what the teacher adds of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/text/language.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_phrases = 100;
constexpr std::size_t max_phrase_bytes = 200;

/// A KIND of --pattern.
struct PatternKind {
    std::string name;
    Meaning meaning = Meaning::none;
};

class Phrasebook {
public:
    /// A program's own words, letter for letter. "#" stands for a number.
    struct Phrase {
        std::vector<std::string> words;  ///< Never empty.
        Meaning meaning = Meaning::none;
        std::string reply;  ///< Of an --answer, which has no meaning.

        bool fits(const std::vector<Token>& tokens, std::size_t first) const;
    };

    const Language& language() const { return language_; }
    const std::vector<Phrase>& patterns() const { return patterns_; }

    /// Receives and refuses as Language::add does.
    void add_language(std::string_view text, std::string_view name) { language_.add(text, name); }

    /// Receives "KIND=WORDS", and the kinds of this game. Throws a Refusal that names the mend.
    void add_pattern(std::string_view setting, const std::vector<PatternKind>& kinds);

    /// Receives "WORDS=REPLY". Throws a Refusal that names the mend.
    void add_answer(std::string_view setting);

    /// Returns the reply for the words that come last in the stretch, if any are in it.
    std::optional<std::string> answer_to(const std::vector<Token>& tokens, Stretch question) const;

private:
    Phrase phrase_of(std::string_view text, std::string_view flag) const;

    Language language_ = Language::english();
    std::vector<Phrase> patterns_;
    std::vector<Phrase> answers_;
};

}  // namespace nimwalk::referee
