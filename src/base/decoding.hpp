// Files arrive as editors and spreadsheets save them. This turns them all into one plain form.
#pragma once

#include <string>
#include <string_view>

namespace nimwalk {

/// Receives a file's bytes: UTF-8 or UTF-16, with or without a byte-order mark, or else Latin-1,
/// with any line ending. Returns UTF-8 whose lines end in "\n", with no-break spaces made plain.
std::string decode_text(std::string_view bytes);

/// Returns UTF-16 or UTF-32 as UTF-8, and any other bytes as they are.
std::string narrowed(std::string_view bytes);

/// The reverse: returns text in the form that the original bytes have.
std::string widened_like(std::string_view original, std::string_view text);

}  // namespace nimwalk
