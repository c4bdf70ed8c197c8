// How each learning system names what a student handed in.
#pragma once

#include <optional>
#include <string>

#include "base/text.hpp"
#include "marking/disk.hpp"

namespace nimwalk::marking {

enum class System { none, canvas, moodle, blackboard, brightspace };

/// One student, or one group.
struct Student {
    std::string name;  ///< As raw bytes.
    std::string id;
    System system = System::none;  ///< Whose id it is.

    /// Returns what decisions.toml calls them.
    std::string key() const { return as_utf8(id.empty() ? name : id); }
};

/// Whose a file is, and what they called it.
struct Origin {
    std::string key;  ///< The same for all of one student's files, and for no others.
    Student student;
    Path path;
    Path return_path;     ///< Where the system takes feedback back; empty if it does not.
    std::string attempt;  ///< Only the one that sorts last counts.
    std::string
        upload;  ///< Likewise, among files of one path. It starts with '?' if it is undated.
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
