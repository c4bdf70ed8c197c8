// assignment: prints a built-in one, or writes the pack that a teacher hands out.
#pragma once

#include "cli/referee/subject.hpp"

namespace nimwalk::cli {

Command assignment_command(const Subject& subject);

}  // namespace nimwalk::cli
