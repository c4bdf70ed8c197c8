// The classes and members of a student's code, as universal-ctags sees them, compiled or not.
#pragma once

#include <string>
#include <vector>

#include "marking/code/workshop.hpp"

namespace nimwalk::marking {

struct Member {
    enum class Kind { field, method, constructor };

    std::string name;
    Kind kind = Kind::field;
    std::string access;       ///< "public", "protected", "private", or "default" for none written.
    std::string declaration;  ///< As written, on one line.
    std::size_t line = 0;
    bool is_static = false;
    bool is_constant = false;
    bool has_type = false;
    bool is_explained = false;  ///< By a comment before it, in it or just after it.
};

struct ClassOutline {
    std::string name;
    Path file;
    bool wants_own_file = true;   ///< False for a nested class, an enum or a struct.
    std::vector<Member> members;  ///< Not read for Python.
};

/// Returns the classes, in the order of the sources. Throws Unfinished if ctags cannot be run.
std::vector<ClassOutline> outline_of(const std::vector<Source>& sources,
                                     referee::Confinement confinement, Progress& progress);

}  // namespace nimwalk::marking
