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
    std::string_view rest = std::string_view(text).substr(byte_order_mark_.size());
    while (!rest.empty()) {
        Row& row = rows_.back();
        const std::string_view cell = first_csv_cell(rest, {&separator, 1});
        row.cells.back() = cell;
        rest.remove_prefix(cell.size());
        if (!open_quote_ && trim(cell).starts_with('"') && csv_value(cell) == trim(cell)) {
            open_quote_ = rows() - 1;
        }
        if (rest.starts_with(separator)) {
            row.cells.emplace_back();
            rest.remove_prefix(1);
        } else {
            row.line_end = rest.substr(0, rest.find_first_not_of("\r\n"));
            rest.remove_prefix(row.line_end.size());
            rows_.emplace_back();
        }
    }
    if (rows_.back().is_blank()) {
        rows_.pop_back();
    }
}

std::string Sheet::at(std::size_t row, std::size_t column) const {
    return column < columns(row) ? csv_value(rows_[row].cells[column]) : "";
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
