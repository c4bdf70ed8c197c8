#include "walk/board_file/jump_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/decoding.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"
#include "walk/board_file/jump_columns.hpp"

namespace nimwalk::walk {
namespace {

using Rows = std::vector<TableRow>;

// Where the jumps are in a table.
struct Layout {
    std::size_t first_line = 1;
    JumpColumns columns;
};

Rows opening_rows(std::string_view text, char separator) {
    Rows rows;
    RowReader reader(text, separator);
    for (auto row = reader.next(); row && rows.size() <= max_title_rows; row = reader.next()) {
        rows.push_back(std::move(*row));
    }
    return rows;
}

// Returns the separator that makes the most rows look like jumps.
char likeliest_separator(std::string_view text) {
    char likeliest = ',';
    std::ptrdiff_t most = 0;
    for (const char separator : std::string_view("\t;,| :")) {
        const Rows rows = opening_rows(text, separator);
        const auto fitting = std::count_if(rows.begin(), rows.end(), [](const TableRow& row) {
            return number_columns(row).size() >= 2 || columns_named_by(row);
        });
        if (fitting > most) {
            most = fitting;
            likeliest = separator;
        }
    }
    return likeliest;
}

bool starts_with_digit(const std::string& field) {
    return field.find_first_of("0123456789") == 0;
}

// A doubtful row counts as a jump, so that a mistyped one is refused and not passed over.
bool is_meant_as_jump(const TableRow& row, char separator) {
    const std::size_t numbers = number_columns(row).size();
    const std::string& first = row.fields.front();
    const bool opens_with_word =
        first.size() > 2 && first.find_first_of("0123456789") == std::string::npos;
    if (separator == ' ' && opens_with_word) {
        return numbers == 2 && row.fields.size() == 3;  // "ladder 4 14", but not "Board 2".
    }
    if (row.fields.size() == 1) {
        return first.find_first_not_of("0123456789 \t,;:|>") == std::string::npos;
    }
    return numbers > 0 || std::all_of(row.fields.begin(), row.fields.end(), starts_with_digit);
}

Refusal refusal_at(std::string_view name, const TableRow& row, std::string_view cause) {
    return Refusal{fmt::format("{}, line {}: {}", printable(name), row.line, cause)};
}

std::optional<Layout> layout_by_header(const Rows& rows) {
    std::optional<Layout> layout;
    for (const TableRow& row : rows) {
        const std::size_t numbers = number_columns(row).size();
        if (numbers == row.fields.size() || (numbers > 0 && layout)) {
            break;
        }
        if (const auto columns = columns_named_by(row)) {
            layout = {row.line + 1, *columns};
        }
    }
    return layout;
}

Layout find_layout(std::string_view name, const Rows& rows, char separator) {
    if (const std::optional<Layout> layout = layout_by_header(rows)) {
        return *layout;
    }
    const auto first = std::find_if(rows.begin(), rows.end(), [separator](const TableRow& row) {
        return is_meant_as_jump(row, separator);
    });
    if (first == rows.end()) {
        throw Refusal(fmt::format("{} holds no jumps; write one on each line, such as 4,14.",
                                  printable(name)));
    }
    const std::vector<std::size_t> numbers = number_columns(*first);
    if (numbers.size() > 2) {
        throw refusal_at(name, *first,
                         "There are more than two numbers; head two columns 'from' and 'to'.");
    }
    return {first->line, numbers.size() == 2 ? JumpColumns{numbers[0], numbers[1]} : JumpColumns{}};
}

Jump read_jump(const TableRow& row, JumpColumns columns) {
    const auto cell = [&row](std::size_t column, std::string_view what) {
        if (column >= row.fields.size() || row.fields[column].empty()) {
            throw Refusal(
                fmt::format("{} is missing; each row needs two cells, set out like the "
                            "other rows.",
                            what));
        }
        return parse_number(plain_cell(row.fields[column]), what);
    };
    return {cell(columns.from, "The 'from' cell"), cell(columns.to, "The 'to' cell")};
}

}  // namespace

void add_jumps_from_file(std::string_view name, std::string_view bytes, Board& board) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw Refusal(fmt::format("{} is a workbook, not text; save it as CSV.", printable(name)));
    }
    const std::string text = decode_text(bytes);
    const char separator = likeliest_separator(text);
    const Layout layout = find_layout(name, opening_rows(text, separator), separator);
    RowReader reader(text, separator);
    while (const std::optional<TableRow> row = reader.next()) {
        try {
            if (row->line >= layout.first_line) {
                board.add_jump(read_jump(*row, layout.columns));
            }
        } catch (const Refusal& refusal) {
            throw refusal_at(name, *row, refusal.what());
        }
    }
}

}  // namespace nimwalk::walk
