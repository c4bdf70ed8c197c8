#include "referee/report/report.hpp"

#include <array>

namespace nimwalk::referee {

std::string_view name_of(Verdict verdict) {
    return std::array{"pass", "fail", "unclear"}[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(Outcome outcome) {
    return std::array{"held", "broken", "untested"}[static_cast<std::size_t>(outcome)];
}

Verdict Report::verdict(bool strict) const {
    for (const Fault& fault : faults) {
        if (fault.fails(strict)) {
            return Verdict::fail;
        }
    }
    return doubts.empty() && games > 0 ? Verdict::pass : Verdict::unclear;
}

const Fault* Report::find(FaultKind kind) const {
    for (const Fault& fault : faults) {
        if (fault.kind == kind) {
            return &fault;
        }
    }
    return nullptr;
}

}  // namespace nimwalk::referee
