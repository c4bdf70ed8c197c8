// Files arrive as editors and spreadsheets save them. This turns them all into one plain form.
#pragma once

#include <string>
#include <string_view>

namespace nimwalk {

/// Receives a file's bytes. Returns them narrowed, with lines that end in "\n" and plain spaces.
/// No code page is guessed, so the text may not be UTF-8.
std::string decode_text(std::string_view bytes);

/// The same for a board, an assignment or a language file. Their released formats allow Latin-1,
/// and must always open, so the result is UTF-8.
std::string decode_stored(std::string_view bytes);

/// Returns UTF-16 or UTF-32 as UTF-8, and any other bytes as they are.
std::string narrowed(std::string_view bytes);

/// The reverse: returns text in the form that the original bytes have.
std::string widened_like(std::string_view original, std::string_view text);

}  // namespace nimwalk
