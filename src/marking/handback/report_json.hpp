// The reports, for programs to read. Each function writes fields into an open object.
#pragma once

#include "base/json_writer.hpp"
#include "marking/marked.hpp"

namespace nimwalk::marking {

void write_report(const Marked& marked, JsonWriter& json);
void write_review(const referee::Report& report, JsonWriter& json);
void write_class(const MarkedClass& marked, JsonWriter& json);

}  // namespace nimwalk::marking
