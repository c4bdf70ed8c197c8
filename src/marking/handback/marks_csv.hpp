// The class as a table, for a spreadsheet.
#pragma once

#include <string>
#include <vector>

#include "marking/marked.hpp"

namespace nimwalk::marking {

/// Returns a row for each student, with a column for each kind of fault, and then any marks.
std::string marks_csv(const MarkedClass& marked, const std::vector<referee::FaultKind>& kinds);

}  // namespace nimwalk::marking
