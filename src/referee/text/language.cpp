#include "referee/text/language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::uint8_t longest_gap = 15;
constexpr std::uint8_t longest_run = 6;

std::vector<std::string_view> items_of(std::string_view text) {
    std::vector<std::string_view> items = split(text, ' ');
    std::erase(items, std::string_view());
    return items;
}

const std::map<std::string_view, Element>& fixed_elements() {
    using Kind = Element::Kind;
    static const std::map<std::string_view, Element> elements{
        {"#", {.kind = Kind::slot, .traits = trait::number}},
        {"KEY", {.kind = Kind::slot, .traits = trait::letter}},
        {"TERM", {.kind = Kind::slot, .traits = trait::word | trait::number}},
        {"WHO", {.kind = Kind::who}},
        {"START", {.kind = Kind::start}},
        {"END", {.kind = Kind::end}},
        {"OPENS", {.kind = Kind::opens}},
        {"CLOSES", {.kind = Kind::closes}},
        {"...", {.traits = trait::any, .fewest = 0, .most = longest_gap}},
        {"..", {.traits = trait::word, .fewest = 0, .most = longest_run}}};
    return elements;
}

const std::map<std::string_view, std::uint16_t>& kinds_of_token() {
    static const std::map<std::string_view, std::uint16_t> kinds{{"N", trait::number},
                                                                 {"WORD", trait::word},
                                                                 {"SIGN", trait::sign},
                                                                 {"LETTER", trait::letter},
                                                                 {"GLUED", trait::glued}};
    return kinds;
}

/// Returns the words that an item stands for: those of a class, or itself.
template <typename Classes>
std::vector<std::string> expanded(std::string_view item, const Classes& classes) {
    if (item.size() > 1 && item.starts_with('@')) {
        const auto found = classes.find(item);
        if (found == classes.end()) {
            throw Refusal(fmt::format("{} is not defined above this line.", quote(item)));
        }
        return found->second;
    }
    const bool is_suffix = item.size() > 1 && item.starts_with('\'');
    const std::vector<Token> tokens = tokens_of(item.substr(is_suffix ? 1 : 0));
    if (tokens.size() != 1) {
        throw Refusal(fmt::format("{} is not one word, number or sign.", quote(item)));
    }
    return {(is_suffix ? "'" : "") + tokens.front().text};
}

}  // namespace

const std::vector<BuiltInLanguage>& built_in_languages() {
    static const std::vector<BuiltInLanguage> languages{
#include "languages.inc"
    };
    return languages;
}

const Language& Language::english() {
    static const Language known = [] {
        Language language;
        for (const BuiltInLanguage& file : built_in_languages()) {
            if (file.name == "english" || file.name == "runtimes") {
                language.add(file.text, file.name);
            }
        }
        return language;
    }();
    return known;
}

void Language::add(std::string_view text, std::string_view name) {
    Classes classes;
    std::vector<Pattern> patterns;
    std::size_t number = 0;
    for (const std::string_view raw : split(text, '\n')) {
        ++number;
        std::string line(trim(raw));
        std::replace(line.begin(), line.end(), '\t', ' ');
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        try {
            const std::size_t mark = line.find(line.starts_with('@') ? '=' : ':');
            if (mark == std::string::npos) {
                throw Refusal("Write '@class = WORDS' or 'MEANING: PATTERN'.");
            }
            const std::string_view head = trim(std::string_view(line).substr(0, mark));
            const std::string_view body = std::string_view(line).substr(mark + 1);
            if (line.starts_with('@')) {
                read_class(head, body, classes);
            } else if (patterns.size() + patterns_.size() < max_language_patterns) {
                patterns.push_back(read_pattern(head, body, classes));
            } else {
                throw Refusal(fmt::format("The limit is {} patterns.", max_language_patterns));
            }
        } catch (const Refusal& refusal) {
            throw Refusal(fmt::format("{}, line {}: {}", quote(name), number, refusal.what()));
        }
    }
    patterns_.insert(patterns_.begin(), patterns.begin(), patterns.end());
}

Language::Word& Language::entry(const std::string& text) {
    if (vocabulary_.size() == max_language_words) {
        throw Refusal(fmt::format("The limit is {} words.", max_language_words));
    }
    return vocabulary_.try_emplace(text, Word{static_cast<WordId>(vocabulary_.size() + 1)})
        .first->second;
}

void Language::read_class(std::string_view name, std::string_view members, Classes& classes) {
    std::vector<std::string> words = classes[std::string(name)];
    for (const std::string_view item : items_of(members)) {
        for (const std::string& text : expanded(item, classes)) {
            if (std::find(words.begin(), words.end(), text) == words.end()) {
                words.push_back(text);
            }
            Word& word = entry(text);
            word.value = name == "@numbers" ? std::ssize(words) : word.value;
            word.party = name == "@person" ? Party::person : word.party;
            word.party = name == "@machine" ? Party::machine : word.party;
            word.may_name = word.may_name && name != "@not-name";
            word.is_joint = word.is_joint || name == "@joint";
        }
    }
    classes[std::string(name)] = std::move(words);
}

Pattern Language::read_pattern(std::string_view head, std::string_view body,
                               const Classes& classes) {
    const bool loose = head.ends_with('?');
    const auto meaning = meaning_named(head.substr(0, head.size() - (loose ? 1 : 0)));
    if (!meaning) {
        throw Refusal(fmt::format("{} is not a meaning that the referee knows.", quote(head)));
    }
    Pattern pattern{*meaning, !loose};
    std::size_t runs = 0;
    std::size_t slots = 0;
    for (const std::string_view item : items_of(body)) {
        pattern.elements.push_back(read_element(item, classes));
        runs += pattern.elements.back().most > 1 ? 1 : 0;
        slots += pattern.elements.back().kind == Element::Kind::slot ? 1 : 0;
    }
    if (pattern.elements.empty() || pattern.elements.size() > max_pattern_elements ||
        runs > max_pattern_runs) {
        throw Refusal(fmt::format("A pattern has 1 to {} elements, and at most {} gaps and stars.",
                                  max_pattern_elements, max_pattern_runs));
    }
    const Family family = family_of(*meaning);
    if ((family == Family::number || family == Family::key) && slots != 1) {
        throw Refusal(fmt::format("{} needs one {}.", quote(head),
                                  family == Family::key ? "KEY or TERM" : "# for its number"));
    }
    return pattern;
}

Element Language::read_element(std::string_view text, const Classes& classes) {
    if (const auto fixed = fixed_elements().find(text); fixed != fixed_elements().end()) {
        return fixed->second;
    }
    Element element;
    // A mark that stands alone, or as one of the alternatives, is the sign itself.
    if (text.size() > 1 && text[1] != '|' && (text[0] == '!' || text[0] == '^')) {
        element.kind = text[0] == '!' ? Element::Kind::not_next : Element::Kind::not_previous;
        text.remove_prefix(1);
    } else if (text.size() > 1 && text[text.size() - 2] != '|' &&
               (text.back() == '?' || text.back() == '*')) {
        element.fewest = 0;
        element.most = text.back() == '*' ? longest_run : 1;
        text.remove_suffix(1);
    }
    for (const std::string_view item : split(text, '|')) {
        if (const auto kind = kinds_of_token().find(item); kind != kinds_of_token().end()) {
            element.traits |= kind->second;
            continue;
        }
        for (const std::string& word : expanded(item, classes)) {
            element.words.push_back(entry(word).id);
        }
    }
    std::sort(element.words.begin(), element.words.end());
    return element;
}

Language::Word Language::word(const std::string& text) const {
    const auto found = vocabulary_.find(text);
    return found == vocabulary_.end() ? Word{} : found->second;
}

Symbol Language::symbol_of(const Token& token) const {
    const Word known = word(token.text);
    const auto given = [](bool holds, std::uint16_t bit) { return holds ? bit : 0U; };
    const bool is_sign = token.kind == Token::Kind::sign;
    return {known.id,
            static_cast<std::uint16_t>(
                given(token.is_word(), trait::word) | given(is_sign, trait::sign) |
                given(token.is_number() || known.value > 0, trait::number) |
                given(!is_sign && token.text.size() == 1, trait::letter) |
                given(token.is_word() && token.glued, trait::glued) |
                given(token.is_word() && known.may_name && known.value == 0, trait::name) |
                given(known.is_joint, trait::joint))};
}

}  // namespace nimwalk::referee
