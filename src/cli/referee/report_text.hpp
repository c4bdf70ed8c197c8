// The referee's reports, for people to read.
#pragma once

#include <string>
#include <vector>

#include "cli/referee/subject.hpp"

namespace nimwalk::cli {

/// Returns the rules in words, and an empty line.
std::string rules_text(const Referee& referee);

/// Returns the verdict in one sentence.
std::string verdict_text(const referee::Report& report, bool strict);

/// Returns what happened, its usual cause and its example, indented.
std::string fault_text(const referee::Fault& fault);

/// Returns the whole report. Receives the console whose colours to use, or null for none.
std::string report_text(const referee::Report& report, const Referee& referee, bool strict,
                        const Console* console);

/// Returns the wins that people let go.
std::string review_text(const referee::Report& report);

/// Returns a row for each submission, and the totals.
std::string class_text(const std::vector<referee::Submission>& submissions, bool strict,
                       const Console& console);

}  // namespace nimwalk::cli
