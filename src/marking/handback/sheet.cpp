#include "marking/handback/sheet.hpp"

#include <fmt/ranges.h>

#include "base/decoding.hpp"
#include "base/text.hpp"

namespace nimwalk::marking {

Sheet::Sheet(std::string_view bytes, char separator)
    : separator_(separator),
      byte_order_mark_(bytes.starts_with("\xEF\xBB\xBF") || !is_utf8(bytes) ? "\xEF\xBB\xBF" : ""),
      line_end_(bytes.find('\r') != std::string::npos ? "\r\n" : "\n"),
      rows_{{""}} {
    for (const char letter : decode_text(bytes)) {
        std::string& cell = rows_.back().back();
        if (letter == '"' && (trim(cell).empty() || trim(cell).starts_with('"'))) {
            has_open_quote_ = !has_open_quote_;
        }
        if (has_open_quote_ || (letter != separator && letter != '\n')) {
            cell += letter;
        } else if (letter == separator) {
            rows_.back().emplace_back();
        } else {
            rows_.push_back({""});
        }
    }
    if (rows_.back() == Row{""}) {
        rows_.pop_back();
    }
}

std::string Sheet::at(std::size_t row, std::size_t column) const {
    const std::string_view cell = column < columns(row) ? trim(rows_[row][column]) : "";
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
    rows_[row].resize(std::max(columns(row), column + 1));
    rows_[row][column] = text.find(separator_) == std::string::npos ? text : '"' + text + '"';
}

std::string Sheet::text() const {
    std::string text = byte_order_mark_;
    for (const Row& row : rows_) {
        text += fmt::format("{}{}", fmt::join(row, std::string(1, separator_)), line_end_);
    }
    return text;
}

}  // namespace nimwalk::marking
