// The files that marking makes for itself.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace nimwalk::marking {

using Path = std::filesystem::path;

/// A private, empty folder that is removed with this object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }

private:
    Path path_;
};

/// Returns a file's first bytes, up to so many. Throws a Refusal if it cannot be read.
std::string read_start(const Path& file, std::size_t most);

/// Writes a file whole or not at all, and makes its folders. Throws Unfinished.
void store(const Path& file, std::string_view content);

}  // namespace nimwalk::marking
