// A whole class: every submission examined, the teacher's decisions applied, and the files that go
// back. A new decision plays again only those whose games it changes.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "marking/decisions/decisions_file.hpp"
#include "marking/handback/register.hpp"
#include "marking/marker.hpp"

namespace nimwalk::marking {

/// All that grading a class needs.
struct Course {
    /// Returns the marker for a student, by their own answers and patterns. Throws a Refusal.
    std::function<Marker(const Decision&)> marker_for;
    std::string rules;                      ///< In words; empty if nothing is run.
    std::vector<referee::FaultKind> kinds;  ///< All that the game's reports may hold.
    Path download;
    std::optional<Path> out;
    std::optional<Roster> roster;       ///< Only with `out`.
    std::optional<std::string> column;  ///< The start of its heading for the marks.
    std::optional<double> points;       ///< The full mark, unless the roster says.
    unsigned threads = 1;
};

class Classroom {
public:
    /// Grades the class. Throws a Refusal before anything is played or written, or whatever the
    /// progress listener throws, once every program is gone.
    Classroom(Course course, Progress& progress);

    const Course& course() const { return course_; }
    const Assignment& assignment() const { return marker_.playing.assignment; }
    const MarkedClass& marked() const { return marked_; }

    /// Returns the heading of the gradebook's column; empty if there is no roster.
    std::string column_heading() const { return register_ ? register_->gradebook().heading() : ""; }

    /// Reads the teacher's file as it is now. There must be a folder for it. Throws a Refusal.
    DecisionsFile read_decisions() const;

    /// Marks the class again under these decisions.
    void apply(const Decisions& decisions, Progress& progress);

    /// Records that a student's decision is meant for their present work too.
    void confirm(const std::string& key);

    /// Writes the files. Returns a sentence for each that was edited by hand. Throws Unfinished.
    std::vector<std::string> hand_back();

private:
    void choose_full_mark();
    void examine(const std::vector<std::size_t>& indexes, Progress& progress);
    void add_up();

    Course course_;
    Marker marker_;
    std::optional<OutFolder> out_;
    std::optional<Register> register_;  ///< If there is a roster.
    std::optional<double> out_of_;
    Scratch scratch_;
    std::vector<Submission> submissions_;
    Decisions decisions_;
    MarkedClass marked_;
};

}  // namespace nimwalk::marking
