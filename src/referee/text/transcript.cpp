#include "referee/text/transcript.hpp"

#include <algorithm>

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

}  // namespace nimwalk::referee
