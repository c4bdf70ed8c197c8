#include "marking/roster/sheet.hpp"

#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/decoding.hpp"
#include "base/text.hpp"

namespace nimwalk::marking {

Sheet::Sheet(std::string_view bytes, char separator)
    : separator_(separator), first_bytes_(bytes.substr(0, 1024)) {
    const std::string text = narrowed(bytes);
    byte_order_mark_ = text.starts_with("\uFEFF") ? "\uFEFF" : "";
    for (std::size_t at = byte_order_mark_.size(); at < text.size(); ++at) {
        const char letter = text[at];
        Row& row = rows_.back();
        std::string& cell = row.cells.back();
        if (letter == '"' && (trim(cell).empty() || trim(cell).starts_with('"'))) {
            has_open_quote_ = !has_open_quote_;
        }
        if (has_open_quote_ || (letter != separator && letter != '\n' && letter != '\r')) {
            cell += letter;
        } else if (letter == separator) {
            row.cells.emplace_back();
        } else {
            row.line_end = text.substr(at, text.find_first_not_of("\r\n", at) - at);
            at += row.line_end.size() - 1;
            rows_.emplace_back();
        }
    }
    if (rows_.back().is_blank()) {
        rows_.pop_back();
    }
}

std::string Sheet::at(std::size_t row, std::size_t column) const {
    const std::string_view cell = column < columns(row) ? trim(rows_[row].cells[column]) : "";
    if (!cell.starts_with('"')) {
        return std::string(cell);
    }
    std::string text;
    for (std::size_t i = 1; i + 1 < cell.size(); i += cell[i] == '"' ? 2 : 1) {
        text += cell[i];
    }
    return std::string(trim(text));
}

void Sheet::set(std::size_t row, std::size_t column, const std::string& text) {
    std::vector<std::string>& cells = rows_[row].cells;
    cells.resize(std::max(cells.size(), column + 1));
    const bool needs_quotes =
        text.find_first_of({separator_, '"', '\r', '\n'}) != std::string::npos;
    cells[column] = needs_quotes ? csv_quoted(text) : text;
}

void Sheet::insert_column(std::size_t first_row, std::size_t column) {
    for (std::size_t row = first_row; row < rows(); ++row) {
        std::vector<std::string>& cells = rows_[row].cells;
        cells.resize(std::max(cells.size(), column));
        cells.emplace(cells.begin() + static_cast<std::ptrdiff_t>(column));
    }
}

void Sheet::erase_column(std::size_t column) {
    for (Row& row : rows_) {
        if (column < row.cells.size()) {
            row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
        }
    }
}

std::string Sheet::bytes() const {
    std::string text = byte_order_mark_;
    for (const Row& row : rows_) {
        text += fmt::format("{}{}", fmt::join(row.cells, std::string(1, separator_)), row.line_end);
    }
    return widened_like(first_bytes_, text);
}

}  // namespace nimwalk::marking
