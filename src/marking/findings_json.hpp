// The referee's report as JSON: for programs to read, and for the journal to read back.
#pragma once

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

void write_doubt(const referee::Doubt& doubt, JsonWriter& json);

/// Writes fields into an open object. Receives whether robustness counts.
void write_findings(const referee::Report& report, bool strict, JsonWriter& json);

/// Returns the report on a program that was played, from an object that has those fields.
referee::Report findings_in(const JsonValue& object);

}  // namespace nimwalk::marking
