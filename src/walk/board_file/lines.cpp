#include "walk/board_file/lines.hpp"

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "walk/board_file/row_reader.hpp"

namespace nimwalk::walk {
namespace {

using Fields = std::vector<std::string>;

constexpr std::string_view figures = "0123456789";

std::size_t skip(std::string_view text, std::size_t at, std::string_view marks) {
    return std::min(text.find_first_not_of(marks, at), text.size());
}

// Returns where the figures end that follow a mark at `at`, or `at` if there are none such.
std::size_t skip_figures_after(std::string_view text, std::size_t at, std::string_view mark) {
    const std::size_t end = skip(text, at + mark.size(), figures);
    return text.substr(at).starts_with(mark) && end > at + mark.size() ? end : at;
}

// Returns the length of the date or "10x10" that the text starts with, or 0.
std::size_t length_of_date_or_size(std::string_view text) {
    const std::size_t first = skip(text, 0, figures);
    for (const std::string_view mark : {"-", "/", "."}) {
        const std::size_t second = skip_figures_after(text, first, mark);
        const std::size_t third = skip_figures_after(text, second, mark);
        if (third > second && second <= first + 3 && (first == 4 || third == second + 5)) {
            return skip(text, third, "0123456789 T:");
        }
    }
    const std::size_t size = skip_figures_after(text, first, "x");
    return size > first ? size : 0;
}

// Cuts text at its numbers, such as "14", "14.5" or "1.4E+01". A comment is left out.
Line cut(std::size_t number, std::string_view text) {
    Line line{number};
    for (text = text.substr(0, std::min(text.find(" # "), text.find(" //"))); !text.empty();) {
        std::string& gap = line.gaps.back().text;
        std::size_t end = std::min(text.find_first_of(figures), text.size());
        if (end > 0) {
            gap += text.substr(0, end);
        } else if (end = length_of_date_or_size(text); end > 0) {
            gap += " date or size ";
        } else {
            for (const std::string_view mark : {"", "_", ".", "e+", "E+", "e", "E"}) {
                end = skip_figures_after(text, end, mark);
            }
            // A dash that touches only the number after it is a sign.
            const bool is_sign = gap == "-" ? line.numbers.empty() : !gap.ends_with("--");
            line.add((gap.ends_with('-') && is_sign ? "-" : "") + std::string(text.substr(0, end)));
        }
        text.remove_prefix(end);
    }
    for (Gap& gap : line.gaps) {
        gap.words = words_of(gap.text);
    }
    return line;
}

std::vector<Words> words_of_each(const Fields& fields) {
    std::vector<Words> words(fields.size());
    std::transform(fields.begin(), fields.end(), words.begin(), words_of);
    return words;
}

// Keeps the fields that are headed as cells, or could be. Of the notes, it keeps a kind of jump.
Line record(std::size_t number, const Fields& headings, Fields fields) {
    Line line{.number = number, .is_record = true};
    std::vector<Words> labels = words_of_each(headings);
    fields.resize(std::max(fields.size(), labels.size()));
    labels.resize(fields.size());
    const bool is_pair = headings.size() == 2;
    Words kind;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const std::string& field = fields[column];
        const Words words = words_of(field);
        const Words& label = labels[column];
        const bool is_headed = column < headings.size() && !headings[column].empty();
        const bool numbers_rows = column == 0 && !headings.empty();
        const bool is_told = numbers_rows ||
                             (is_headed && !(is_label(label) && names_a_kind(label))) ||
                             any_among(label, "number count");
        const bool is_bare = is_number(field) || (has_digit(field) && words.empty());
        const bool has_arrow =
            field.find('>') != std::string::npos || field.find("\u2192") != std::string::npos;
        if (end_named(label) || (is_pair && column < 2)) {
            line.gaps.back() = {",", label};
            line.add(field);
        } else if ((is_bare && !is_told) || (has_arrow && has_digit(field))) {
            line.gaps.back() = {","};
            line.add(field);
        } else if (words.size() == 1 && names_a_kind(words) && !has_digit(field)) {
            kind = words;
        }
    }
    line.gaps.back().words = kind;
    return line;
}

std::size_t numbers_in(const Fields& fields) {
    return std::count_if(fields.begin(), fields.end(), is_number);
}

// Two numbers among notes are read by their fields, since there "1,200" can be one number.
bool is_two_cells_and_notes(const Fields& fields, char separator) {
    const auto may_hold_cells = [&](const std::string& field) {
        const Words words = words_of(field);
        const bool is_name =
            words.size() == 1 && field.find_first_of(" :=>([{-") == std::string::npos;
        return has_digit(field) && !is_number(field) &&
               (separator == ' ' ||
                (!is_name && (is_label(words) || field.find('>') != std::string::npos)));
    };
    return numbers_in(fields) == 2 && std::none_of(fields.begin(), fields.end(), may_hold_cells);
}

Line cells_and_notes(const TableRow& row, char separator) {
    Line line{.number = row.line, .is_record = separator != ' '};
    for (const std::string& field : row.fields) {
        if (is_number(field)) {
            line.add(field);
            line.gaps.back().text = separator;
        } else {
            line.gaps.back().text += " " + field;
            line.gaps.back().words = words_of(line.gaps.back().text);
        }
    }
    return line;
}

// "from: 4, to: 14" names both ends too, but is a jump.
bool names_both_ends(const Fields& fields) {
    const auto holds_a_cell = [&fields](const std::string& field) {
        return has_digit(field) &&
               (is_number(field) || words_of(field).empty() || fields.size() == 2 ||
                field.find_first_of(":=>([{") != std::string::npos);
    };
    return std::none_of(fields.begin(), fields.end(), holds_a_cell) &&
           !pair_by_name(words_of_each(fields)).empty();
}

// "Start at the bottom, and race to the end" has a header's words, but heads nothing.
bool is_header(const Fields& fields, char separator) {
    const auto is_wordy = [separator](const std::string& field) {
        const Words words = words_of(field);
        return (end_named(words) || separator == ' ') &&
               (words.size() > 3 ||
                any_among(words, "the a an is are you your each every go goes leads"));
    };
    return names_both_ends(fields) && std::none_of(fields.begin(), fields.end(), is_wordy);
}

// Returns whether a header puts its cells the other way round from a list that has none.
bool is_reversed(const Fields& headings) {
    const auto [first, second] = pair_by_name(words_of_each(headings)).front();
    return end_named(words_of(headings[first])) == End::to ||
           end_named(words_of(headings[second])) == End::from;
}

// Returns the separator that makes the most of the opening rows look like a table's.
char likeliest_separator(std::string_view text) {
    constexpr std::size_t opening_rows = 100;
    const auto rows_that_fit = [text](char separator) {
        RowReader reader(text, separator);
        std::size_t fitting = 0;
        auto row = reader.next();
        for (std::size_t seen = 0; row && seen < opening_rows; ++seen, row = reader.next()) {
            fitting += is_header(row->fields, separator) || numbers_in(row->fields) >= 2 ? 1 : 0;
        }
        return std::pair(fitting, fitting == 0 && separator == ',');
    };
    constexpr std::string_view separators = "\t;,| :";
    return *std::max_element(separators.begin(), separators.end(), [&](char one, char other) {
        return rows_that_fit(one) < rows_that_fit(other);
    });
}

Sheet read_text(std::string_view text) {
    const char separator = likeliest_separator(text);
    Sheet sheet;
    Fields header;
    bool is_proven = false;  // Between spaces, any title with "from" and "to" passes for a header.
    RowReader rows(text, separator);
    while (const std::optional<TableRow> row = rows.next()) {
        const Fields& fields = row->fields;
        if (is_header(fields, separator)) {
            header = fields;
            is_proven = false;
            continue;
        }
        if (separator != ' ' && names_both_ends(fields) && is_reversed(fields) &&
            row->text.find_last_of(".!:") != row->text.size() - 1) {
            throw LineRefusal(row->line,
                              "This could be a title or a header; put # before a title, and "
                              "head columns 'from' and 'to'.");
        }
        const bool fits = separator == ' '
                              ? fields.size() == header.size() || numbers_in(fields) > 2
                              : numbers_in(fields) > 0;
        if (!header.empty() && has_digit(row->text) && !is_proven && !fits) {
            if (is_reversed(header)) {
                throw LineRefusal(row->line,
                                  "This is not set out like the header above it; mend either.");
            }
            header.clear();
        }
        Line line = cut(row->line, row->text);
        if (!header.empty() && has_digit(row->text) &&
            (fields.size() > 1 || line.numbers.size() > 1 || !is_proven)) {
            line = record(row->line, header, fields);
            is_proven = true;
        } else if (is_two_cells_and_notes(fields, separator)) {
            line = cells_and_notes(*row, separator);
        }
        sheet.lines.push_back(std::move(line));
    }
    sheet.has_header = !header.empty();
    return sheet;
}

void add_json(const JsonValue& value, JumpKind kind, std::vector<Line>& lines) {
    const Words key = words_of(value.key);
    if (names_a_kind(key)) {
        kind = kind_named(key);
    }
    const auto add = [&](Line line) { lines.emplace_back(std::move(line)).kind = kind; };
    if (has_digit(value.key) && key.empty()) {
        add(record(value.line, {"?", "?"}, {value.key, value.text}));
        return;
    }
    if (!value.items.empty() || is_number(value.text)) {
        add(cut(value.line, list_in_words(key, "") + ": " + plain_cell(value.text)));
    } else if (has_digit(value.text) &&
               !any_among(key, "name title description note comment author date version id")) {
        add(cut(value.line, value.text));
    }
    if (value.items.empty()) {
        return;
    }
    Fields keys;
    Fields fields;
    bool is_flat = true;
    for (const JsonValue& item : value.items) {
        keys.push_back(item.key);
        fields.push_back(item.text);
        is_flat = is_flat && item.items.empty() &&
                  (!item.key.empty() || is_number(item.text) || !has_digit(item.text));
    }
    const auto names_an_end = [](const std::string& name) { return end_named(words_of(name)); };
    if (is_flat && value.kind == JsonValue::Kind::array) {
        add(record(value.line, {}, fields));
    } else if (is_flat && std::count_if(keys.begin(), keys.end(), names_an_end) >= 2) {
        add(record(value.line, keys, fields));
    } else {
        for (const JsonValue& item : value.items) {
            add_json(item, kind, lines);
        }
    }
}

}  // namespace

Sheet read_sheet(const std::string& text) {
    const std::optional<JsonValue> json = read_json(text);
    if (!json) {
        return read_text(text);
    }
    Sheet sheet;
    add_json(*json, JumpKind::either, sheet.lines);
    return sheet;
}

}  // namespace nimwalk::walk
