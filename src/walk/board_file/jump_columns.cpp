#include "walk/board_file/jump_columns.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::walk {
namespace {

// The likeliest names come first, and win over the others.
using ColumnNames = std::array<std::string_view, 8>;
constexpr ColumnNames from_names{"from",   "start",    "source", "src",
                                 "origin", "starting", "begin",  "entry"};
constexpr ColumnNames to_names{"to",     "end",    "destination", "dest",
                               "target", "ending", "finish",      "exit"};

bool is_whole(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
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

// Returns " from cell " for "From cell", "from_cell" or "fromCell".
std::string spaced_words(std::string_view field) {
    std::string words = " ";
    for (const char letter : field) {
        if (is_capital(letter) && !is_capital(words.back())) {
            words += ' ';
        }
        words += is_capital(letter) || (letter >= 'a' && letter <= 'z') ? letter : ' ';
    }
    return lower_case(words) + " ";
}

std::optional<std::size_t> column_named(const std::vector<std::string>& headings,
                                        const ColumnNames& names) {
    for (const std::string_view name : names) {
        const std::string word = " " + std::string(name) + " ";
        std::optional<std::size_t> briefest;
        for (std::size_t column = 0; column < headings.size(); ++column) {
            if (headings[column].find(word) != std::string::npos &&
                (!briefest || headings[column].size() < headings[*briefest].size())) {
                briefest = column;
            }
        }
        if (briefest) {
            return briefest;
        }
    }
    return std::nullopt;
}

}  // namespace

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
    return is_whole(digits) ? digits : without_exponent(field).value_or(std::string(field));
}

std::vector<std::size_t> number_columns(const TableRow& row) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        const std::string cell = plain_cell(row.fields[column]);
        if (is_whole(cell.substr(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0))) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::optional<JumpColumns> columns_named_by(const TableRow& row) {
    if (row.fields.size() < 2 || !number_columns(row).empty()) {
        return std::nullopt;
    }
    std::vector<std::string> headings(row.fields.size());
    std::transform(row.fields.begin(), row.fields.end(), headings.begin(), spaced_words);
    const std::optional<std::size_t> from = column_named(headings, from_names);
    const std::optional<std::size_t> to = column_named(headings, to_names);
    if (from && to) {
        return *from != *to ? std::optional(JumpColumns{*from, *to}) : std::nullopt;
    }
    if (headings.size() == 2 && (from || to)) {
        return from ? JumpColumns{*from, 1 - *from} : JumpColumns{1 - *to, *to};
    }
    return std::nullopt;
}

}  // namespace nimwalk::walk
