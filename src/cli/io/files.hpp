// Reading and writing the user's files, within a size limit and with errors that name the file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nimwalk::cli {

/// Returns the bytes of a file ("-" is standard input); decode_text() makes text of them. Throws a
/// Refusal if it cannot be read or is larger than the limit.
std::string read_file(const std::string& path, std::size_t most_mebibytes);

/// Replaces a file's content. Throws Unfinished unless all of it was written.
void write_file(const std::string& path, std::string_view content);

}  // namespace nimwalk::cli
