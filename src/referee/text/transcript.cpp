#include "referee/text/transcript.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

/// Receives the offset of an escape character. Returns that of its sequence's last byte.
std::size_t end_of_escape(std::string_view output, std::size_t at) {
    const char kind = ++at < output.size() ? output[at] : '\0';
    if (kind == ']') {  // A window title.
        return std::min(output.find_first_of("\a\\\n", at), output.size());
    }
    if (kind == '[') {
        while (++at < output.size() && output[at] >= ' ' && output[at] < '@') {
        }
    }
    return kind == '(' ? at + 1 : at;
}

}  // namespace

std::string without_escapes(std::string_view output) {
    std::string text;
    text.reserve(output.size());
    for (std::size_t at = 0; at < output.size(); ++at) {
        if (output[at] == '\x1b') {
            at = end_of_escape(output, at);
        } else if (output[at] == '\f' || output[at] == '\a') {
            continue;
        } else if (output[at] != '\r') {
            text += output[at];
        } else if (!text.empty() && text.back() != '\n' && at + 1 < output.size() &&
                   output[at + 1] != '\n' && output[at + 1] != '\r') {
            text += '\n';  // A line drawn over another is kept as a line of its own.
        }
    }
    return text;
}

std::string without_autocorrection(std::string_view text) {
    constexpr std::string_view ellipsis = "…";
    constexpr std::string_view dash = "—";
    std::string typed;
    while (!text.empty()) {
        if (text.starts_with(ellipsis)) {
            typed += "...";
            text.remove_prefix(ellipsis.size());
        } else if (text.starts_with(dash)) {
            typed += "--";
            text.remove_prefix(dash.size());
        } else {
            typed += text.front();
            text.remove_prefix(1);
        }
    }
    return typed;
}

std::string unwrapped(std::string text) {
    constexpr std::size_t narrowest_page = 30;
    constexpr std::size_t slack = 4;  // A page sets its letters in unequal widths.
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    std::size_t margin = 0;
    for (const std::string_view line : lines) {
        margin = std::max(margin, line.size());
    }
    std::ptrdiff_t full = 0;  // The lines that had no room for the next word.
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::size_t word = std::min(lines[i].find(' '), lines[i].size());
        full += lines[i - 1].size() + word + slack > margin ? 1 : 0;
    }
    if (margin >= narrowest_page && full * 10 >= (std::ssize(lines) - 1) * 9) {
        std::replace(text.begin(), text.end(), '\n', ' ');
    }
    return text;
}

}  // namespace nimwalk::referee
