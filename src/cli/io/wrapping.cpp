#include "cli/io/wrapping.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace nimwalk::cli {

std::string wrapped(std::string_view text, std::size_t width, std::size_t indent) {
    std::string lines;
    std::size_t column = indent;
    for (const std::string_view word : split(text, ' ')) {
        if (column > indent && column + 1 + word.size() > width) {
            lines.append("\n").append(indent, ' ');
            column = indent;
        } else if (column > indent) {
            lines += ' ';
            ++column;
        }
        lines += word;
        column += word.size();
    }
    return lines;
}

std::string wrapped_command(std::string_view label, const std::vector<std::string>& pieces,
                            std::size_t width) {
    if (std::string line = fmt::format("{} {}", label, fmt::join(pieces, " "));
        line.size() <= width) {
        return line;
    }
    constexpr std::string_view goes_on = " \\";
    std::vector<std::string> lines;
    for (const std::string& piece : pieces) {
        if (lines.empty() || lines.back().size() + 1 + piece.size() + goes_on.size() > width) {
            lines.emplace_back(" ");
        }
        lines.back() += " " + piece;
    }
    return fmt::format("{}\n{}", label, fmt::join(lines, std::string(goes_on) + "\n"));
}

}  // namespace nimwalk::cli
