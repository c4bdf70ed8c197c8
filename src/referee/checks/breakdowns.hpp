// The checks that both games share: that a program neither crashes nor hangs, in legal play or on
// bad input. They are one judgement of how a run stopped, sorted by what was typed last.
#pragma once

#include "referee/checks/check.hpp"

namespace nimwalk::referee {

std::vector<Check<Reading>> breakdown_checks();

/// Returns a game's own checks, followed by these.
template <typename GameReading>
std::vector<Check<GameReading>> with_breakdown_checks(std::vector<Check<GameReading>> checks) {
    for (const Check<Reading>& check : breakdown_checks()) {
        checks.push_back({check.info, check.run});
    }
    return checks;
}

}  // namespace nimwalk::referee
