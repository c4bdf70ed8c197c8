// How each learning system names what a student handed in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "marking/disk.hpp"

namespace nimwalk::marking {

struct Student {
    std::string name;  ///< As raw bytes.
    std::string id;
    std::string id_column;  ///< Where the system's own gradebook has that id; may be empty.
};

/// Whose a file is, and what they called it.
struct Origin {
    std::string key;  ///< The same for all of one student's files, and for no others.
    Student student;
    Path path;
    std::string attempt;       ///< Later ones sort later. One that cannot be dated starts with '?'.
    std::uint64_t upload = 0;  ///< Of two files with one path, the higher is the later.
    bool is_late = false;
    bool is_receipt = false;  ///< The system wrote it, not the student.
};

/// Receives a path in a download. Returns its origin, if it is named as Moodle, Blackboard,
/// Brightspace or Canvas names them.
std::optional<Origin> origin_in_system(const Path& path);

/// The same, for a download with a folder, archive or source file for each student.
std::optional<Origin> origin_by_name(const Path& path, bool is_folder);

/// Returns the student whom a Blackboard receipt names, if it names one.
std::optional<Student> student_in_receipt(std::string_view text);

/// Returns a path without its first part.
Path below_top(const Path& path);

}  // namespace nimwalk::marking
