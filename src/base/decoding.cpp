// No detector will do here. Those of ICU, uchardet, libmagic and Enca each misread some short files
// of these three encodings, and iconv cannot load its converters in the static program.
#include "base/decoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <optional>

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

// Returns which byte of each pair is the high one, if the bytes are UTF-16.
std::optional<std::size_t> byte_order_of(std::string_view bytes) {
    for (const std::size_t high : {1U, 0U}) {
        if (looks_like_text(as_utf16(bytes.substr(0, 1024), high))) {
            return high;
        }
    }
    return std::nullopt;
}

std::string to_utf8(const std::string& bytes) {
    if (bytes.starts_with("\uFEFF") || is_utf8(bytes)) {
        return as_utf8(bytes);
    }
    const auto* const latin1 = reinterpret_cast<const unsigned char*>(bytes.data());
    return from_utf16({latin1, latin1 + bytes.size()});
}

}  // namespace

std::string narrowed(std::string_view bytes) {
    const auto high = byte_order_of(bytes);
    return high ? from_utf16(as_utf16(bytes, *high)) : std::string(bytes);
}

std::string widened_like(std::string_view original, std::string_view text) {
    const auto high = byte_order_of(original);
    if (!high) {
        return std::string(text);
    }
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(as_utf8(text))) {
        bytes.append(2, static_cast<char>(unit & 0xFFU));
        bytes[bytes.size() - 2 + *high] = static_cast<char>(unit >> 8U);
    }
    return bytes;
}

std::string decode_text(std::string_view bytes) {
    std::string text = replace_all(to_utf8(narrowed(bytes)), "\uFEFF", "");
    text = replace_all(text, "\u00A0", " ");
    text = replace_all(text, "\r\r\n", "\n");
    text = replace_all(text, "\r\n", "\n");
    return replace_all(text, "\r", "\n");
}

}  // namespace nimwalk
