#include "base/csv.hpp"

#include "base/text.hpp"

namespace nimwalk {
namespace {

/// Returns how much of the text its opening quotation takes up, with both quotes; 0 if it has none.
std::size_t quoted_length(std::string_view text, std::string_view separators) {
    if (!text.starts_with('"')) {
        return 0;
    }
    std::size_t close = text.find('"', 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) {
        close = text.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        return 0;
    }
    const std::string_view next = text.substr(close + 1, 1);
    const bool ends_cell = trim(next).empty() || separators.find(next) != std::string_view::npos;
    return ends_cell ? close + 1 : 0;
}

}  // namespace

std::string_view first_csv_cell(std::string_view text, std::string_view separators) {
    std::size_t start = 0;
    while (start < text.size() && (text[start] == ' ' || text[start] == '\t') &&
           separators.find(text[start]) == std::string_view::npos) {
        ++start;
    }
    const std::size_t past_quotes = start + quoted_length(text.substr(start), separators);
    return text.substr(0, text.find_first_of(std::string(separators) + "\r\n", past_quotes));
}

std::string csv_value(std::string_view cell) {
    cell = trim(cell);
    const std::size_t quoted = quoted_length(cell, "");
    if (quoted == 0) {
        return std::string(cell);
    }
    return std::string(trim(replace_all(cell.substr(1, quoted - 2), "\"\"", "\"") +
                            std::string(cell.substr(quoted))));
}

std::string csv_text(std::string_view text) {
    std::string shown = printable(text);
    if (trim(shown).find_first_of("=+-@") == 0) {
        shown.insert(0, 1, '\'');
    }
    return shown.find_first_of(",;\"") == std::string::npos ? shown : csv_quoted(shown);
}

std::string csv_quoted(std::string_view text) {
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

}  // namespace nimwalk
