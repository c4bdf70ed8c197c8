#include "walk/board_file/line_shape.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::walk {

Separator separator_in(const Gap& gap) {
    const auto marks = std::count_if(gap.text.begin(), gap.text.end(), [](char letter) {
        return field_marks.find(letter) != std::string_view::npos;
    });
    if (gap.holds("()[]{}") || names_a_kind(gap.words) || marks > 1) {
        return Separator::boundary;
    }
    if (marks == 1) {
        return gap.holds(";") ? Separator::semicolon : Separator::comma;
    }
    return trim(gap.text).empty() ? Separator::space : Separator::link;
}

Words words_in(const Line& line) {
    Words words;
    for (const Gap& gap : line.gaps) {
        words.insert(words.end(), gap.words.begin(), gap.words.end());
    }
    return words;
}

bool counts_things(const Line& line, std::size_t index) {
    constexpr std::string_view things =
        "jump jumps player players cell cells square squares row rows columns dice sided minutes "
        "years";
    const auto word_after = [&line](std::size_t number) {
        return line.gaps[number + 1].words.empty() ? "" : line.gaps[number + 1].words.front();
    };
    const Gap& after = line.gaps[index + 1];
    const bool opens_range = index + 1 < line.numbers.size() &&
                             separator_in(after) == Separator::link && after.words.size() < 2;
    return is_among(word_after(index), things) ||
           (word_after(index).size() > 1 && names_a_kind({word_after(index)})) ||
           (opens_range && is_among(word_after(index + 1), things));
}

// A list may have any name, and a lone jump any one word before it, or a note after it.
bool is_prose(const Line& line) {
    const Gap& first = line.gaps.front();
    const bool is_two = line.numbers.size() == 2;
    const bool is_lone_pair =
        is_two && separator_in(line.gaps[1]) != Separator::link && line.gaps[1].words.empty();
    const bool has_tag =
        is_lone_pair && first.words.size() == 1 && !first.holds(":") && line.gaps[2].words.empty();
    const bool has_note =
        is_two && is_label(first.words) && (is_lone_pair || line.gaps[1].holds(">"));
    if (line.is_record || has_tag || has_note) {
        return false;
    }
    return (line.numbers.size() > 1 && first.words.empty() && counts_things(line, 0) &&
            counts_things(line, line.numbers.size() - 1)) ||
           std::any_of(line.gaps.begin(), line.gaps.end(), [](const Gap& gap) {
               return !is_label(gap.words) && !gap.holds(list_marks);
           });
}

Line without_ordinal(Line line) {
    if (line.numbers.size() != 3 || line.is_record) {
        return line;
    }
    const Gap& before = line.gaps[0];
    const std::string& after = line.gaps[1].text;
    const bool labelled =
        (names_a_kind(before.words) || any_among(before.words, "jump")) && !before.holds(":");
    if (after.starts_with(". ") || (after.starts_with(')') && !before.holds(list_marks)) ||
        (labelled && after.starts_with(':'))) {
        line.gaps[1] = {before.text + " " + after, words_of(before.text + " " + after)};
        line.gaps.erase(line.gaps.begin());
        line.numbers.erase(line.numbers.begin());
    }
    return line;
}

}  // namespace nimwalk::walk
