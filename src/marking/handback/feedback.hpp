// What a student is told: in a file of their own, and on Gradescope.
#pragma once

#include <string>
#include <vector>

#include "marking/marked.hpp"

namespace nimwalk::marking {

/// Returns the words that introduce a fault's example.
std::string_view example_title(referee::FaultKind kind);

/// Returns the mark in a sentence: "Mark: 85 of 100."
std::string mark_sentence(const Mark& mark);

struct LinesWithReason {
    std::string why;  ///< Why they did not simply earn their points; empty if they did.
    std::vector<MarkLine> lines;
};

/// Returns the lines of a mark, the earned first, so that each reason is given once.
std::vector<LinesWithReason> lines_by_reason(const Mark& mark);

/// Returns the student's feedback: the mark, what to mend, and the points for each check.
std::string feedback_text(const Marked& marked, const std::string& title);

/// Returns a harmless file name for each student, and no two alike on any file system.
std::vector<std::string> feedback_file_names(const std::vector<Marked>& students);

/// Returns Gradescope's results.json: a test for each line of the mark, which there must be, and
/// one for each other fault.
std::string gradescope_results(const Marked& marked);

}  // namespace nimwalk::marking
