// Gradescope's results.json.
#pragma once

#include <string>

#include "marking/marked.hpp"

namespace nimwalk::marking {

/// Returns a test for each line of the mark, which there must be, and one for each other fault.
/// While the mark is empty there is no score anywhere, since Gradescope would record it.
std::string gradescope_results(const Marked& marked);

}  // namespace nimwalk::marking
