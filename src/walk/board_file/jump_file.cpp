#include "walk/board_file/jump_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "walk/board_file/jump_json.hpp"
#include "walk/board_file/jump_list.hpp"
#include "walk/board_file/jump_table.hpp"

namespace nimwalk::walk {
namespace {

std::size_t numbers_in(const TableRow& row) {
    return std::count_if(row.fields.begin(), row.fields.end(), is_number);
}

// "Start at the bottom, and race to the end" has a header's words, but heads nothing.
bool reads_as_sentence(const TableRow& row, char separator) {
    const auto is_wordy = [separator](const std::string& field) {
        const Words words = words_of(field);
        return end_named(words) || separator == ' '
                   ? words.size() > 3 ||
                         any_among(words, "the a an is are you your each every go goes leads")
                   : false;
    };
    return std::any_of(row.fields.begin(), row.fields.end(), is_wordy);
}

// Returns the separator that makes the most of the opening rows look like a table's.
char likeliest_separator(std::string_view text) {
    constexpr std::size_t opening_rows = 100;
    char likeliest = ',';
    std::size_t most = 0;
    for (const char separator : std::string_view("\t;,| :")) {
        RowReader reader(text, separator);
        std::size_t fitting = 0;
        auto row = reader.next();
        for (std::size_t seen = 0; row && seen < opening_rows; ++seen, row = reader.next()) {
            const bool heads =
                !reads_as_sentence(*row, separator) && JumpTable::headed_by(row->fields);
            fitting += heads || numbers_in(*row) >= 2 ? 1 : 0;
        }
        if (fitting > most) {
            most = fitting;
            likeliest = separator;
        }
    }
    return likeliest;
}

// Reads rows as a list until a header starts a table.
class TextReader {
public:
    TextReader(char separator, JumpCollector& jumps)
        : separator_(separator), jumps_(jumps), list_(jumps, JumpKind::either) {}

    void read(const TableRow& row) {
        jumps_.move_to(row.line);
        if (take_header(row)) {
            return;
        }
        if (!has_digit(row.text)) {
            read_words(row);
        } else if (table_ && (rows_read_ > 0 || fits_table(row))) {
            table_->read(row.fields, list_.kind(), jumps_);
            ++rows_read_;
        } else {
            if (table_ && table_->is_reversed()) {
                throw jumps_.refusal("This is not set out like the header above it; mend either.");
            }
            table_.reset();
            list_.read(NumberLine(row, separator_));
        }
    }

    /// Returns whether there was a header.
    bool finish() {
        list_.finish();
        return table_.has_value();
    }

private:
    bool take_header(const TableRow& row) {
        // "from: 4, to: 14" names both ends too, but is a jump.
        const bool has_cells =
            std::any_of(row.fields.begin(), row.fields.end(), [](const auto& field) {
                return has_digit(field) && field.find_first_of(":=>([{") != std::string::npos;
            });
        const bool is_labelled_jump = has_cells || (has_digit(row.text) && row.fields.size() == 2);
        const std::optional<JumpTable> table =
            is_labelled_jump ? std::nullopt : JumpTable::headed_by(row.fields);
        if (!table) {
            return false;
        }
        if (!reads_as_sentence(row, separator_)) {
            table_ = table;
            columns_ = row.fields.size();
            rows_read_ = 0;
            return true;
        }
        if (table->is_reversed() && separator_ != ' ' &&
            row.text.find_last_of(".!:") != row.text.size() - 1) {
            throw jumps_.refusal(
                "This could be a title or a header; put # before a title, and head "
                "columns 'from' and 'to'.");
        }
        return false;
    }

    // Between spaces, any title with "from" and "to" in it would pass for a header.
    bool fits_table(const TableRow& row) const {
        return separator_ == ' ' ? row.fields.size() == columns_ || numbers_in(row) > 2
                                 : numbers_in(row) > 0;
    }

    // Among jumps, several fields of words may be a jump that was spoilt: "#N/A,#N/A".
    void read_words(const TableRow& row) {
        const auto filled =
            std::count_if(row.fields.begin(), row.fields.end(), [](const auto& field) {
                return field.find('#') != std::string::npos || !words_of(field).empty();
            });
        const bool among_jumps = !jumps_.jumps().empty() || table_;
        if (among_jumps && filled > 1 && separator_ != ' ' && !is_label(words_of(row.text))) {
            throw jumps_.stray(row.text);
        }
        list_.read(NumberLine(row, separator_));
    }

    char separator_;
    JumpCollector& jumps_;
    JumpList list_;
    std::optional<JumpTable> table_;
    std::size_t columns_ = 0;    ///< Of the table's header.
    std::size_t rows_read_ = 0;  ///< Under it.
};

}  // namespace

void add_jumps_from_file(std::string_view name, std::string_view bytes, Board& board) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw Refusal(fmt::format("{} is a workbook, not text; save it as CSV.", printable(name)));
    }
    const std::string text = decode_text(bytes);
    JumpCollector jumps(name, board);
    bool headed = false;
    if (const std::optional<JsonValue> json = read_json(text)) {
        read_json_jumps(*json, JumpKind::either, jumps);
    } else {
        const char separator = likeliest_separator(text);
        TextReader reader(separator, jumps);
        RowReader rows(text, separator);
        while (const std::optional<TableRow> row = rows.next()) {
            reader.read(*row);
        }
        headed = reader.finish();
    }
    if (jumps.jumps().empty() && !headed) {
        throw Refusal(fmt::format("{} holds no jumps; write one on each line, such as 4,14.",
                                  printable(name)));
    }
}

}  // namespace nimwalk::walk
