// Makes the scratch copy of one student's work. It writes plain files only, and only in its folder.
#pragma once

#include <string>

#include "marking/intake/entries.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_submission_mebibytes = 128;  ///< Unpacked.
constexpr std::size_t max_submission_files = 5'000;
constexpr std::size_t max_archive_depth = 4;

class Unpacker {
public:
    explicit Unpacker(Path folder);

    /// Copies an entry to a path in the folder. An archive becomes a folder of that name.
    void add(const Entry& entry, const Path& path);

    const Path& folder() const { return folder_; }

    /// Returns why the work could not be copied; empty if it could.
    const std::string& trouble() const { return trouble_; }

private:
    void copy(const Entry& entry, const Path& within, const Path& path, std::size_t depth);

    Path folder_;
    std::size_t bytes_left_ = max_submission_mebibytes << 20U;
    std::size_t files_ = 0;
    std::string trouble_;
};

/// Returns a fingerprint of the names and contents of all the files in such a copy.
std::string fingerprint_of_files(const Path& folder);

}  // namespace nimwalk::marking
