// The classes and members of a student's code, compiled or not. Java is read by the JDK's own
// parser, and the other languages by universal-ctags.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "marking/code/source.hpp"

namespace nimwalk::marking {

struct Member {
    enum class Kind { field, method, constructor };

    std::string name;
    Kind kind = Kind::field;
    std::string access;       ///< "public", "protected", "private", or "default" for none written.
    std::string declaration;  ///< On one line.
    std::string comment;      ///< Before it, in it or just after it; empty if none says anything.
    std::size_t line = 0;
    bool is_static = false;
    bool is_constant = false;
    bool has_type = false;  ///< For a method: for its result, and for each parameter.
};

struct ClassOutline {
    std::string name;
    Path file;
    bool wants_own_file = true;  ///< False for a nested class, an enum, a record or a struct.
    std::string parents;         ///< What it extends and implements, between commas.
    std::string comment;
    std::size_t line = 0;
    std::vector<Member> members;  ///< Not read for Python.
};

/// Runs a command among the sources, and returns what it printed. Throws Unfinished if it fails.
using RunParser = std::function<std::string(const std::vector<std::string>&)>;

/// Each returns the classes, in the order of the sources.
std::vector<ClassOutline> java_outline(const std::vector<Source>& sources, const RunParser& run);
std::vector<ClassOutline> ctags_outline(const std::vector<Source>& sources, const RunParser& run);

}  // namespace nimwalk::marking
