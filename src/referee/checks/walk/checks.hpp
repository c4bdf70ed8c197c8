// The checks of a walk program. Each is defined in a file of its own, and listed in checks.cpp.
#pragma once

#include <vector>

#include "referee/checks/check.hpp"
#include "referee/infer/walk/reading.hpp"

namespace nimwalk::referee {

using WalkCheck = Check<WalkReading>;

/// Returns every check, in the order of reports.
const std::vector<WalkCheck>& walk_checks();

}  // namespace nimwalk::referee
