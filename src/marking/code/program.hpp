// Finds the programs among a student's files: each main, with the files that it needs.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "marking/code/source.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_mains = 50;  ///< That are weighed against one another.

struct Program {
    Path main;
    Language language = Language::java;
    std::vector<Path> files;        ///< Those to hand to the compiler, the main first.
    std::set<std::string> classes;  ///< That it defines, in those files or in what they take in.
};

/// Returns the programs, the likeliest first: the one whose file has this stem; then any that is no
/// test; then the one with most of these classes, and none that has fewer; then the largest.
std::vector<Program> programs_in(const std::vector<Source>& sources, const std::string& wanted,
                                 const std::vector<std::string>& classes = {});

/// Returns a Java file's package and a dot, or nothing if it has none.
std::string package_of(const Source& source);

/// Returns the name by which Java knows the class that holds main: "game.Nim".
std::string main_class_of(const Source& source);

/// Returns a source file, and then each file beside it that it names, imports or includes, directly
/// or not.
std::vector<Path> files_used_by(const Path& file);

}  // namespace nimwalk::marking
