#include "marking/handback/evidence.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

/// Returns the number after a file's name, as in Nim.java:12 or "nim.py", line 12; or else 0.
std::size_t line_number_after(std::string_view said, const std::string& file) {
    for (const char* link : {":", ", line ", "\", line "}) {
        const std::size_t at = said.find(file + link);
        const bool starts_name =
            at == 0 || (at != std::string::npos &&
                        std::string_view("(/\" ").find(said[at - 1]) != std::string::npos);
        if (starts_name) {
            std::size_t number = 0;
            said.remove_prefix(at + file.size() + std::string_view(link).size());
            std::from_chars(said.data(), said.data() + said.size(), number);
            return number;
        }
    }
    return 0;
}

}  // namespace

std::vector<SourceLine> lines_named_by(const referee::Fault& fault,
                                       const std::vector<Source>& sources) {
    std::vector<SourceLine> lines;
    for (const std::string_view said : split(fault.example, '\n')) {
        for (std::size_t i = 0; i < sources.size(); ++i) {
            const std::string& text = sources[i].text;
            const std::size_t number = line_number_after(said, sources[i].path.filename());
            if (number > 0 && number <= split(text, '\n').size()) {
                lines.push_back({i, number, std::string(trim(said))});
                break;
            }
        }
    }
    return lines;
}

}  // namespace nimwalk::marking
