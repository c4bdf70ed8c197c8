// The folder that --out names. A file in it is replaced only while it holds what we wrote.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/ledger.hpp"

namespace nimwalk::marking {

/// In that folder, this one holds what a later run needs to know of this one.
constexpr const char* record_folder = ".record";

class OutFolder {
public:
    using Files = std::map<Path, std::string>;  ///< By their paths in the folder.

    explicit OutFolder(const Path& path) : path_(path), ledger_(path / record_folder / "ledger") {}

    const Path& path() const { return path_; }
    Ledger& ledger() { return ledger_; }

    /// Returns a file's bytes; none if it is not there.
    std::string read(const Path& name) const;

    /// Returns a file's bytes, if it is there and was edited by hand.
    std::optional<std::string> edited(const Path& name) const;

    /// Writes the files, and removes those of ours that lay in their subfolders and are no longer
    /// among them. An edited file stays, and ours goes beside it. Returns a sentence for each such.
    std::vector<std::string> write_all(const Files& files);

    /// Writes a file. If it was edited, returns the copy that was kept of it.
    std::optional<Path> replace(const Path& name, const std::string& bytes);

private:
    bool is_ours(const Path& name, const std::string& bytes) const;
    void remove_others_beside(const Files& files) const;

    Path path_;
    Ledger ledger_;
};

}  // namespace nimwalk::marking
