// A CSV file that can be written back with some cells changed and every other byte as it was.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::marking {

class Sheet {
public:
    /// Receives a file's bytes, and what parts its cells.
    Sheet(std::string_view bytes, char separator);

    std::size_t rows() const { return rows_.size(); }
    std::size_t columns(std::size_t row) const { return rows_[row].cells.size(); }
    char separator() const { return separator_; }

    /// Returns the first row in which a cell opens a quote and does not close it.
    std::optional<std::size_t> open_quote() const { return open_quote_; }

    /// Returns a cell without its quotes and the spaces around it; empty if there is none.
    std::string at(std::size_t row, std::size_t column) const;

    void set(std::size_t row, std::size_t column, const std::string& text);

    /// Moves a column and those after it to the right, from a row down.
    void insert_column(std::size_t first_row, std::size_t column);

    void erase_column(std::size_t column);

    /// Returns the file, in the encoding that it came in.
    std::string bytes() const;

private:
    struct Row {
        std::vector<std::string> cells{""};  ///< As written, quotes included.
        std::string line_end;

        bool is_blank() const { return cells.size() == 1 && cells.front().empty(); }
    };

    char separator_;
    std::string first_bytes_;
    std::string byte_order_mark_;
    std::optional<std::size_t> open_quote_;
    std::vector<Row> rows_{1};
};

}  // namespace nimwalk::marking
