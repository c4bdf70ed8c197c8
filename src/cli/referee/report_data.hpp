// The referee's reports, for programs and spreadsheets to read.
#pragma once

#include <string>
#include <vector>

#include "cli/frame/command.hpp"
#include "marking/marked.hpp"

namespace nimwalk::cli {

/// Write fields into an open object.
void write_report(const marking::Marked& marked, JsonWriter& json);
void write_review(const referee::Report& report, JsonWriter& json);
void write_class(const marking::MarkedClass& marked, JsonWriter& json);

/// Returns the worst verdict.
referee::Verdict verdict_of_class(const marking::MarkedClass& marked);

int status_for(referee::Verdict verdict);

/// Returns a row for each student, with a column for each kind of fault, and then any marks.
std::string class_csv(const marking::MarkedClass& marked,
                      const std::vector<referee::FaultKind>& kinds);

}  // namespace nimwalk::cli
