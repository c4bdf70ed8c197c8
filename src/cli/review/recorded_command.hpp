// The grade command that made a folder, kept in it so that review can grade in the same way.
#pragma once

#include <string>

#include "cli/frame/arguments.hpp"
#include "marking/disk.hpp"

namespace nimwalk::cli {

struct RecordedCommand {
    std::string game;
    Arguments arguments;
    marking::Path folder = std::filesystem::current_path();  ///< Where its paths start.

    static marking::Path file_in(const marking::Path& out);

    /// It leaves out --out, which may move, and --unconfined, which a file must not grant.
    void store_in(const marking::Path& out) const;

    /// Receives an absolute path, and flags to add. Throws a Refusal if no class was graded there.
    static RecordedCommand read_from(const marking::Path& out, std::vector<Arguments::Flag> flags);
};

}  // namespace nimwalk::cli
