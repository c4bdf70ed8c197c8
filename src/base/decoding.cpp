// No detector will do here. Those of ICU, uchardet, libmagic and Enca each misread some short files
// of these three encodings, and iconv cannot load its converters in the static program.
#include "base/decoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"

namespace nimwalk {
namespace {

// Receives which byte of each pair is the high one.
std::u16string as_utf16(std::string_view bytes, std::size_t high) {
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) * 256U +
                                       static_cast<unsigned char>(bytes[1 - high]));
    }
    return units;
}

// UTF-16 read in its own byte order starts with a mark, or is mostly Latin letters and digits.
bool looks_like_text(const std::u16string& units) {
    const auto is_latin = [](char16_t unit) { return unit > 0 && unit < 256; };
    const bool mostly_latin =
        2 * std::count_if(units.begin(), units.end(), is_latin) > std::ssize(units);
    return units.starts_with(u'\uFEFF') || (mostly_latin && !units.starts_with(u'\uFFFE'));
}

std::string from_utf16(std::u16string units) {
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        // A lone surrogate must not cost the rest of the file.
        const auto is_surrogate = [](char16_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; };
        std::replace_if(units.begin(), units.end(), is_surrogate, u'\uFFFD');
        return utf8::utf16to8(units);
    }
}

std::string to_utf8(std::string_view bytes) {
    for (const std::size_t high : {1U, 0U}) {
        if (looks_like_text(as_utf16(bytes.substr(0, 1024), high))) {
            return from_utf16(as_utf16(bytes, high));
        }
    }
    if (bytes.starts_with("\uFEFF") || is_utf8(bytes)) {
        return as_utf8(bytes);
    }
    const auto* const latin1 = reinterpret_cast<const unsigned char*>(bytes.data());
    return from_utf16({latin1, latin1 + bytes.size()});
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view with) {
    std::string result;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = replace_all(to_utf8(bytes), "\uFEFF", "");
    text = replace_all(text, "\u00A0", " ");
    text = replace_all(text, "\r\r\n", "\n");
    text = replace_all(text, "\r\n", "\n");
    return replace_all(text, "\r", "\n");
}

}  // namespace nimwalk
