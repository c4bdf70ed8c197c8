#include "walk/board_file/number_line.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::walk {
namespace {

constexpr std::string_view figures = "0123456789";

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool holds_any(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) != std::string_view::npos;
}

std::size_t skip(std::string_view text, std::size_t at, std::string_view marks) {
    return std::min(text.find_first_not_of(marks, at), text.size());
}

// Returns the length of the date or "10x10" that the text starts with, or 0.
std::size_t length_of_figure_word(std::string_view text) {
    const std::size_t first = skip(text, 0, figures);
    if (first + 1 < text.size() && text[first] == 'x' &&
        holds(figures, text.substr(first + 1, 1))) {
        return skip(text, first + 1, figures);
    }
    if (first == text.size() || !holds("-/.", text.substr(first, 1))) {
        return 0;
    }
    const std::size_t end = skip(text, 0, std::string(figures) + text[first]);
    const std::vector<std::string_view> parts = split(text.substr(0, end), text[first]);
    const bool is_date =
        parts.size() == 3 && parts[1].size() <= 2 && (parts[0].size() == 4 || parts[2].size() == 4);
    return is_date ? skip(text, end, "0123456789 T:") : 0;
}

// Returns the length of the number that the text starts with, such as "14", "14.5" or "1.4E+01".
std::size_t length_of_number(std::string_view text) {
    std::size_t end = skip(text, 0, figures);
    for (const std::string_view mark : {"_", ".", "e+", "E+", "e", "E"}) {
        const std::size_t next = end + mark.size();
        if (text.substr(end).starts_with(mark) && next < text.size() &&
            holds(figures, text.substr(next, 1))) {
            end = skip(text, next, figures);
        }
    }
    return end;
}

}  // namespace

Gap::Bond Gap::bond() const {
    const auto commas = std::count_if(text.begin(), text.end(), [](char letter) {
        return letter == ',' || letter == '\t' || letter == '|' || letter == ';';
    });
    if (holds_any(text, "()[]{}") || names_a_kind(words) || commas > 1) {
        return Bond::wall;
    }
    if (commas == 1) {
        return holds(text, ";") ? Bond::semicolon : Bond::comma;
    }
    return trim(text).empty() ? Bond::space : Bond::link;
}

NumberLine::NumberLine(const TableRow& row, char separator) : gaps(1) {
    if (!take_fields(row, separator)) {
        cut(row.text.substr(0, std::min(row.text.find(" # "), row.text.find(" //"))));
    }
    for (Gap& gap : gaps) {
        gap.words = words_of(gap.text);
    }
}

void NumberLine::remove(std::size_t index) {
    const auto at = static_cast<std::ptrdiff_t>(index);
    gaps[index].text += " " + gaps[index + 1].text;
    gaps[index].words = words_of(gaps[index].text);
    gaps.erase(gaps.begin() + at + 1);
    numbers.erase(numbers.begin() + at);
}

// A spreadsheet's row is read by its fields, since there "1,200" can be one number.
bool NumberLine::take_fields(const TableRow& row, char separator) {
    std::vector<std::string> cells;
    std::vector<Gap> around(1);
    for (const std::string& field : row.fields) {
        if (is_number(field)) {
            cells.push_back(field);
            around.push_back({std::string(1, separator)});
            continue;
        }
        if (has_digit(field)) {
            const Words words = words_of(field);
            const bool is_name =
                cells.empty() && words.size() == 1 && !holds_any(field, " :=>([{-");
            if (separator == ' ' || (!is_name && (is_label(words) || holds(field, ">")))) {
                return false;
            }
        }
        around.back().text += " " + field;
    }
    if (cells.size() != 2) {
        return false;
    }
    numbers = std::move(cells);
    gaps = std::move(around);
    is_table_row = separator != ' ';
    return true;
}

void NumberLine::cut(std::string_view text) {
    while (!text.empty()) {
        const std::size_t plain = std::min(text.find_first_of(figures), text.size());
        std::string& gap = gaps.back().text;
        gap += text.substr(0, plain);
        text.remove_prefix(plain);
        if (const std::size_t word = length_of_figure_word(text); word > 0) {
            gap += " date or size ";
            text.remove_prefix(word);
        } else if (!text.empty()) {
            // A dash that touches only the number after it is a sign.
            const bool negative = gap.ends_with('-') &&
                                  (gap.size() == 1 ? numbers.empty() : gap[gap.size() - 2] != '-');
            const std::size_t size = length_of_number(text);
            numbers.push_back((negative ? "-" : "") + std::string(text.substr(0, size)));
            gaps.emplace_back();
            text.remove_prefix(size);
        }
    }
}

}  // namespace nimwalk::walk
