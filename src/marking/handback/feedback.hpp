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

/// Returns why a line of a mark did not simply earn its points; empty if it did.
std::string why_not_earned(const MarkLine& line);

/// Returns the student's feedback: the mark, what to mend, and the points for each check.
std::string feedback_text(const Marked& marked, const std::string& title);

/// Returns a harmless file name for each student, and no two alike on any file system.
std::vector<std::string> feedback_file_names(const std::vector<Marked>& students);

/// Returns Gradescope's results.json: a test for each line of the mark, which there must be, and
/// one for each other fault.
std::string gradescope_results(const Marked& marked);

}  // namespace nimwalk::marking
