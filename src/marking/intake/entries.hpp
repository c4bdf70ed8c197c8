// A folder and an archive look alike from here: a run of named entries. Nothing is ever extracted,
// and no link is followed.
#pragma once

#include <clocale>
#include <functional>
#include <string>
#include <string_view>

#include "marking/disk.hpp"

namespace nimwalk::marking {

struct Entry {
    enum class Kind { file, folder, link };

    Path path;  ///< As its maker wrote it, so it may be absolute or hold "..".
    Kind kind = Kind::file;
    Path target;  ///< Of a link.
    bool is_executable = false;

    /// Returns a file's first bytes, up to so many. Throws a Refusal if it is damaged.
    std::function<std::string(std::size_t)> read;
};

/// libarchive takes and gives names in the thread's own encoding. While this lasts, that is UTF-8.
class Utf8Locale {
public:
    Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(outer_); }

private:
    locale_t outer_;
};

using Visit = std::function<void(const Entry&)>;

/// Returns whether the name ends as an archive's does.
bool is_archive(const Path& name);

/// Visits all that a folder or archive holds, but for what tools and systems leave lying about:
/// hidden files, __MACOSX and the like. Throws a Refusal if it cannot be read.
void visit_entries(const Path& folder_or_archive, const Visit& visit);

/// The same, for an archive in memory, whose name is for messages.
void visit_entries(std::string_view archive, const Path& name, const Visit& visit);

}  // namespace nimwalk::marking
