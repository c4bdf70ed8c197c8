// The lines of a student's source that a fault points at.
#pragma once

#include <string>
#include <vector>

#include "marking/code/source.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

struct SourceLine {
    std::size_t source = 0;  ///< Its index.
    std::size_t number = 0;  ///< From 1.
    std::string said;        ///< The line of the fault's example that names it.
};

/// Returns each line that a compiler, a stack trace or a check of design names in the example.
std::vector<SourceLine> lines_named_by(const referee::Fault& fault,
                                       const std::vector<Source>& sources);

}  // namespace nimwalk::marking
