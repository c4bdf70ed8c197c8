// review: the page in which a teacher finishes the marks of a class.
#pragma once

#include "cli/frame/command.hpp"

namespace nimwalk::cli {

Command review_command();

}  // namespace nimwalk::cli
