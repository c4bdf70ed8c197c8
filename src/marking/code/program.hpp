// Finds the programs among a student's files: each main, with the files that it needs.
#pragma once

#include <string>
#include <vector>

#include "marking/code/source.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_mains = 50;  ///< That are weighed against one another.

/// Two commands, to run in the submission's folder. Each starts with a tool's name, or with "./".
struct Program {
    Path main;
    std::vector<std::string> compile;
    std::vector<std::string> run;
};

/// Returns the programs, the likeliest first: the one whose file has this stem, then any that is no
/// test, then the one with the most code.
std::vector<Program> programs_in(const std::vector<Source>& sources, const std::string& wanted);

/// Returns a source file, and then each file beside it that it names, imports or includes, directly
/// or not.
std::vector<Path> files_used_by(const Path& file);

}  // namespace nimwalk::marking
