#include "base/csv.hpp"

#include "base/text.hpp"

namespace nimwalk {

std::string csv_text(std::string_view text) {
    std::string shown = printable(text);
    if (trim(shown).find_first_of("=+-@") == 0) {
        shown.insert(0, 1, '\'');
    }
    return shown.find_first_of(",;\"") == std::string::npos ? shown : csv_quoted(shown);
}

std::string csv_quoted(std::string_view text) {
    std::string field = "\"";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field + '"';
}

}  // namespace nimwalk
