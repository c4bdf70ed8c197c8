#include "walk/board_file/vocabulary.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace nimwalk::walk {
namespace {

constexpr std::string_view ladder_words = "l ladder ladders";
constexpr std::string_view snake_words = "s snake snakes chute chutes slide slides";
constexpr std::string_view label_words =
    "jump jumps move moves link links portal portals board map list dict and the at on up down "
    "cell cells square squares position positions type kind count number of put new const let var "
    "int final auto self climb goes leads";

struct EndName {
    std::string_view word;
    End end;
};

// The plainest names come first, and win over the others.
constexpr std::array<EndName, 24> end_names{{
    {"from", End::from},   {"to", End::to},          {"start", End::from},    {"end", End::to},
    {"source", End::from}, {"destination", End::to}, {"src", End::from},      {"dest", End::to},
    {"origin", End::from}, {"target", End::to},      {"starting", End::from}, {"ending", End::to},
    {"begin", End::from},  {"finish", End::to},      {"entry", End::from},    {"exit", End::to},
    {"dst", End::to},      {"top", End::top},        {"bottom", End::bottom}, {"foot", End::bottom},
    {"base", End::bottom}, {"head", End::head},      {"mouth", End::head},    {"tail", End::tail},
}};

std::size_t plainest_name(const Words& words) {
    return std::find_if(end_names.begin(), end_names.end(),
                        [&](const EndName& name) { return any_among(words, name.word); }) -
           end_names.begin();
}

// Returns "14" for "1.40E+01", and nothing for what is no whole number in that form.
std::optional<std::string> without_exponent(std::string_view field) {
    const std::string text = lower_case(field);
    const std::size_t mark = text.find("e+");
    if (mark == std::string::npos) {
        return std::nullopt;
    }
    std::string digits = text.substr(0, mark);
    while (digits.find('.') != std::string::npos && digits.ends_with('0')) {
        digits.pop_back();
    }
    try {
        return std::to_string(parse_number(digits + "e" + text.substr(mark + 2), "A cell"));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

}  // namespace

Words words_of(std::string_view text) {
    Words words;
    char before = ' ';
    const auto is_letter = [](char letter) {
        return is_capital(letter) || (letter >= 'a' && letter <= 'z');
    };
    for (const char letter : text) {
        if (is_letter(letter)) {
            if (!is_letter(before) || (is_capital(letter) && !is_capital(before))) {
                words.emplace_back();
            }
            words.back() += lower_case({&letter, 1});
        }
        before = letter;
    }
    return words;
}

bool is_among(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
            return true;
        }
    }
    return false;
}

bool any_among(const Words& words, std::string_view list) {
    return std::any_of(words.begin(), words.end(),
                       [list](const std::string& word) { return is_among(word, list); });
}

JumpKind kind_named(const Words& words) {
    const bool ladder = any_among(words, ladder_words);
    if (ladder == any_among(words, snake_words)) {
        return JumpKind::either;
    }
    return ladder ? JumpKind::ladder : JumpKind::snake;
}

bool names_a_kind(const Words& words) {
    return any_among(words, ladder_words) || any_among(words, snake_words);
}

bool is_label(const Words& words) {
    return std::all_of(words.begin(), words.end(), [](const std::string& word) {
        return is_among(word, label_words) || names_a_kind({word}) || end_named({word});
    });
}

std::optional<End> end_named(const Words& words) {
    const std::size_t name = plainest_name(words);
    return name < end_names.size() ? std::optional(end_names[name].end) : std::nullopt;
}

std::optional<bool> is_departure(End end, JumpKind kind) {
    if (end == End::from || end == End::to) {
        return end == End::from;
    }
    if (kind == JumpKind::either && (end == End::top || end == End::bottom)) {
        return std::nullopt;
    }
    return (end == End::top || end == End::head) == (kind != JumpKind::ladder);
}

bool are_opposite(End one, End other) {
    return is_departure(one, JumpKind::snake) != is_departure(other, JumpKind::snake) ||
           is_departure(one, JumpKind::ladder) != is_departure(other, JumpKind::ladder);
}

Pairs pair_by_name(const std::vector<Words>& labels) {
    std::vector<std::size_t> named;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (end_named(labels[index])) {
            named.push_back(index);
        }
    }
    if (labels.size() == 2 && named.size() == 1) {
        return {{0, 1}};
    }
    // "Start time" names no cell, so it counts only for want of plainer labels.
    const auto is_wordy = [&](std::size_t index) { return !is_label(labels[index]); };
    if (std::count_if(named.begin(), named.end(), is_wordy) + 2 <= std::ssize(named)) {
        std::erase_if(named, is_wordy);
    }
    if (named.size() % 2 == 1) {  // The vaguest is then taken for a note.
        named.erase(std::max_element(named.begin(), named.end(), [&](auto one, auto other) {
            return std::pair(plainest_name(labels[one]), labels[one].size()) <
                   std::pair(plainest_name(labels[other]), labels[other].size());
        }));
    }
    Pairs pairs;
    for (; !named.empty(); named.erase(named.begin())) {
        const auto second = std::find_if(named.begin() + 1, named.end(), [&](std::size_t index) {
            return are_opposite(*end_named(labels[named.front()]), *end_named(labels[index]));
        });
        if (second == named.end()) {
            return {};
        }
        pairs.emplace_back(named.front(), *second);
        named.erase(second);
    }
    return pairs;
}

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

std::string plain_cell(std::string_view field) {
    if (field.starts_with('\'') || field.starts_with("=\"")) {
        const std::size_t first = std::min(field.find_first_not_of("='\""), field.size());
        field = field.substr(first, field.find_last_not_of("'\"") + 1 - first);
    }
    // "4.000" is left alone, to be refused: it is four in some countries and 4,000 in others.
    for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
        if (field.ends_with(zeros)) {
            field.remove_suffix(zeros.size());
        }
    }
    std::string digits(field);
    for (std::size_t group = 3; group + 1 < digits.size() && group < 18; group += 3) {
        const std::size_t mark = digits.size() - group - 1;
        if (digits[mark] != ',' && digits[mark] != '\'' && digits[mark] != ' ') {
            break;
        }
        digits.erase(mark, 1);
    }
    return is_digits(digits) ? digits : without_exponent(field).value_or(std::string(field));
}

bool is_number(std::string_view field) {
    const std::string cell = plain_cell(field);
    const bool is_signed = cell.starts_with('-') || cell.starts_with('+');
    return is_digits(is_signed ? plain_cell(cell.substr(1)) : cell);
}

}  // namespace nimwalk::walk
