#include "referee/report/report.hpp"

namespace nimwalk::referee {

std::string_view name_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::pass:
            return "pass";
        case Verdict::fail:
            return "fail";
        default:
            return "unclear";
    }
}

std::string_view name_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::held:
            return "held";
        case Outcome::broken:
            return "broken";
        default:
            return "untested";
    }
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
