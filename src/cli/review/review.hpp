// What the review page can ask of a graded class. The files are the truth: whatever the teacher
// edits or grades meanwhile is read before each answer.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/frame/arguments.hpp"
#include "cli/io/console.hpp"
#include "cli/review/http_server.hpp"
#include "marking/classroom.hpp"

namespace nimwalk::cli {

class Review {
public:
    /// Grades the class in a folder again, mostly from its journal, with these flags added. Throws
    /// a Refusal.
    Review(const marking::Path& out, std::vector<Arguments::Flag> flags, Console& console);

    Response answer(const Request& request);

    /// Brings the folder's files up to date. A decision itself is always saved at once.
    void write_files();

private:
    Response answer_or_throw(const Request& request);
    void grade_again();
    void follow_files();
    void note_change();
    void decide(const std::string& changes);
    void apply(const marking::Decisions& decisions);
    Response state() const;

    marking::Path out_;
    std::vector<Arguments::Flag> flags_;
    Console& console_;
    std::unique_ptr<marking::Classroom> classroom_;
    std::filesystem::file_time_type graded_at_;
    std::string decisions_bytes_;
    std::vector<std::string> warnings_;  ///< Of the files, as they were last written.
    std::size_t version_ = 0;            ///< Changes with anything that the page shows.
    bool has_stale_files_ = false;
};

}  // namespace nimwalk::cli
