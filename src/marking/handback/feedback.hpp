// What a student is told. It holds nothing that is meant for the teacher alone.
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

/// Returns a line's claim, so put that one which was not seen to hold cannot be read as true.
std::string claim_of(const MarkLine& line);

/// Returns what happened, what may lie behind it, and how to see it again.
std::string explanation_of(const referee::Fault& fault, const Marked& marked);

/// Returns the mark, and the teacher's comment.
std::string opening_of(const Marked& marked);

/// Returns the student's feedback: the mark, what to mend, and the points for each check.
std::string feedback_text(const Marked& marked, const std::string& title);

/// Returns the comment and what to mend, as HTML for a cell of a gradebook; empty until there is a
/// mark.
std::string feedback_in_brief(const Marked& marked);

/// Returns text as HTML in plain ASCII on one line, which suits a sheet of any encoding and is no
/// formula.
std::string as_html(std::string_view text);

}  // namespace nimwalk::marking
