// Turns what a teacher or a student has into submissions. What they have is only ever read.
#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "marking/intake/layout.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_submissions = 2'000;
constexpr std::size_t max_download_files = 1'000'000;

struct Submission {
    Student student;
    Path folder;
    Path main;            ///< The file to start from, if the user named one.
    std::string trouble;  ///< Why it cannot be judged; empty if it can.
    std::vector<std::string> notes;
    Path return_path;  ///< Where the system takes feedback back; empty if it does not.
    bool is_late = false;

    /// Returns whether it is the user's own command in their own folder, rather than a copy.
    bool is_in_place() const { return folder == "."; }
};

struct Download {
    std::vector<Submission> submissions;  ///< In the order of their names.
    std::vector<std::string> strays;      ///< Files that are nobody's.
};

/// Copies each student's latest attempt from a folder or archive into the scratch folder. Throws a
/// Refusal if it cannot be read, or holds no submission or too many.
Download unpack_class(const Path& download, const Scratch& scratch, Progress& progress);

/// Copies one student's files, folders and archives. A lone source file brings the neighbours
/// that it uses. Throws a Refusal if a path does not exist.
Submission unpack_one(const std::vector<std::string>& paths, const Scratch& scratch);

}  // namespace nimwalk::marking
