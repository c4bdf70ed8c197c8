// The checks of a Nim program. Each is defined in a file of its own, and listed in checks.cpp.
#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "referee/checks/check.hpp"
#include "referee/infer/nim/reading.hpp"

namespace nimwalk::referee {

using NimCheck = Check<NimReading>;

/// Returns every check, in the order of reports.
const std::vector<NimCheck>& nim_checks();

/// Returns the names that --require takes.
std::vector<std::string> nim_requirements();

}  // namespace nimwalk::referee
