// The files that marking makes for itself.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "referee/run/descriptor.hpp"

namespace nimwalk::marking {

using Path = std::filesystem::path;

/// A private, empty folder that is removed with this object, or by the next run if this one is
/// killed.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }

    /// Copies a folder into this one. Returns the copy.
    Path copy_of(const Path& folder) const;

private:
    Path path_;
    referee::Descriptor lock_;  ///< Tells other runs that the folder is in use.
};

/// Returns the bytes of a file that we wrote; none if it is not there.
std::string stored(const Path& file);

/// Writes a file whole or not at all, and makes its folders. Throws Unfinished.
void store(const Path& file, std::string_view content);

/// Copies a file to an unused name beside it: "marks.kept-1.csv". Returns that.
Path keep_copy(const Path& file);

/// Returns a short text that tells these bytes from any others, in every release.
std::string fingerprint(std::string_view bytes);

}  // namespace nimwalk::marking
