// A CSV file that can be written back with some cells changed and the rest as they were.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::marking {

class Sheet {
public:
    using Row = std::vector<std::string>;

    /// Receives a file's bytes, and what parts its cells.
    Sheet(std::string_view bytes, char separator);

    std::size_t rows() const { return rows_.size(); }
    std::size_t columns(std::size_t row) const { return rows_[row].size(); }
    char separator() const { return separator_; }

    /// Returns whether a quoted cell runs on to the end of the file.
    bool has_open_quote() const { return has_open_quote_; }

    /// Returns a cell without its quotes and the spaces around it; empty if there is none.
    std::string at(std::size_t row, std::size_t column) const;

    /// Receives text that holds no quotation mark.
    void set(std::size_t row, std::size_t column, const std::string& text);

    /// Returns the file, in UTF-8.
    std::string text() const;

private:
    char separator_;
    std::string byte_order_mark_;
    std::string line_end_;
    bool has_open_quote_ = false;
    std::vector<Row> rows_;  ///< As written, quotes included.
};

}  // namespace nimwalk::marking
