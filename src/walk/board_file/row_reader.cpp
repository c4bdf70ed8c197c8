#include "walk/board_file/row_reader.hpp"

#include <algorithm>

#include "base/csv.hpp"
#include "base/text.hpp"

namespace nimwalk::walk {
namespace {

// A spreadsheet's errors (#N/A, #REF!, ###) and the heading of a column of row numbers are fields.
bool is_comment(std::string_view line, char separator) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (!line.starts_with('#')) {
        return line.starts_with("```") || line.starts_with("//") ||
               (line.starts_with(';') && separator != ';');
    }
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;|"));
    const bool is_error = word == "#N/A" || word.ends_with('!') || word.ends_with('?');
    const bool is_hashes = word.find_first_not_of('#') == std::string_view::npos &&
                           separator != ' ' && line.substr(word.size()).starts_with(separator);
    return !is_error && !is_hashes;
}

}  // namespace

std::optional<TableRow> RowReader::next() {
    while (!rest_.empty()) {
        TableRow row{line_++};
        if (is_comment(rest_.substr(0, rest_.find('\n')), separator_)) {
            rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
        }
        const std::string_view start = rest_;
        bool empty = true;
        for (bool more = true; more;) {
            std::string field = read_field();
            more = !rest_.empty() && rest_.front() != '\n';
            rest_.remove_prefix(rest_.empty() ? 0 : 1);
            empty = empty && field.empty();
            if (row.fields.size() == max_row_fields) {
                row.fields.back() += field.empty() ? "" : " " + field;
            } else if (more || !field.empty()) {
                row.fields.push_back(std::move(field));
            }
        }
        row.text = trim(start.substr(0, start.size() - rest_.size()));
        if (!empty) {
            return row;
        }
    }
    return std::nullopt;
}

// Stops before the separator or the newline.
std::string RowReader::read_field() {
    if (separator_ == ' ') {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    }
    const std::string_view cell =
        first_csv_cell(rest_, separator_ == ' ' ? " \t" : std::string{separator_});
    line_ += std::count(cell.begin(), cell.end(), '\n');
    rest_.remove_prefix(cell.size());
    return csv_value(cell);
}

}  // namespace nimwalk::walk
