// The words that the referee knows, read from language files.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "referee/text/pattern.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_language_mebibytes = 1;
constexpr std::size_t max_language_words = 20'000;
constexpr std::size_t max_language_patterns = 2'000;
constexpr std::size_t max_pattern_elements = 24;
constexpr std::size_t max_pattern_runs = 5;  ///< Gaps and starred elements, in one pattern.

struct BuiltInLanguage {
    std::string_view name;
    std::string_view text;
};

/// Returns the files of src/referee/languages.
const std::vector<BuiltInLanguage>& built_in_languages();

class Language {
public:
    /// What is known of one word.
    struct Word {
        WordId id = 0;
        std::int64_t value = 0;  ///< Above 0 if it spells a number.
        Party party = Party::unknown;
        bool may_name = true;
        bool is_joint = false;
    };

    /// Returns English, with what runtimes print.
    static const Language& english();

    /// Receives the text of a language file, whose patterns come before those known so far, and its
    /// name for messages. Throws a Refusal that names the line.
    void add(std::string_view text, std::string_view name);

    const std::vector<Pattern>& patterns() const { return patterns_; }
    Word word(const std::string& text) const;
    Symbol symbol_of(const Token& token) const;

private:
    using Classes = std::map<std::string, std::vector<std::string>, std::less<>>;

    Word& entry(const std::string& text);
    void read_class(std::string_view name, std::string_view members, Classes& classes);
    Pattern read_pattern(std::string_view head, std::string_view body, const Classes& classes);
    Element read_element(std::string_view text, const Classes& classes);

    std::unordered_map<std::string, Word> vocabulary_;
    std::vector<Pattern> patterns_;
};

}  // namespace nimwalk::referee
