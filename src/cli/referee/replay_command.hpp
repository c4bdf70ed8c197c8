// The command that plays a fault's run again.
#pragma once

#include "cli/referee/subject.hpp"

namespace nimwalk::cli {

Command replay_command(const Subject& subject);

}  // namespace nimwalk::cli
