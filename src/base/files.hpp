// Reads files, within a size limit and with errors that name the file. Each throws a Refusal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nimwalk {

/// Is called with an open file before each read of it, and may throw to give up.
using BeforeRead = void (*)(int file);

/// Appends the next bytes of an open file, whose path is for messages. Returns false at its end.
bool read_more(int file, const std::string& path, std::string& bytes, BeforeRead before);

/// Returns a file's first bytes, up to so many. The path "-" is standard input.
std::string read_start(const std::string& path, std::size_t most, BeforeRead before = nullptr);

/// The same, for all of a file that must not be larger than the limit.
std::string read_whole(const std::string& path, std::size_t most_mebibytes,
                       BeforeRead before = nullptr);

/// Returns why the last system call failed: "Cannot read 'a': No such file or directory."
std::string cannot(std::string_view verb, const std::string& path);

}  // namespace nimwalk
