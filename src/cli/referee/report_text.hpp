// The referee's reports, for people to read.
#pragma once

#include <string>
#include <vector>

#include "cli/io/console.hpp"
#include "marking/marked.hpp"

namespace nimwalk::cli {

/// Returns the whole report. Receives the rules in words; empty if the program was only read.
std::string report_text(const marking::Marked& marked, const std::string& rules,
                        const Console& console);

/// Returns the wins that people let go.
std::string review_text(const referee::Report& report);

/// Returns a row for each submission, the totals, and whoever needs the teacher's attention.
std::string class_text(const marking::MarkedClass& marked, const Console& console);

int status_for(referee::Verdict verdict);

}  // namespace nimwalk::cli
