// grade: one command, one student's files, or a whole class.
#pragma once

#include "cli/referee/subject.hpp"

namespace nimwalk::cli {

Command grade_command(const Subject& subject);

}  // namespace nimwalk::cli
