#include "referee/checks/walk/checks.hpp"

#include "referee/checks/breakdowns.hpp"

namespace nimwalk::referee {

// NOLINTBEGIN(readability-redundant-declaration): a unity build has seen some of them already.
WalkCheck map_check();
WalkCheck steps_check();
WalkCheck bounce_check();
WalkCheck die_range_check();
WalkCheck die_fair_check();
WalkCheck ending_check();
WalkCheck round_count_check();
WalkCheck walk_winner_check();
WalkCheck wording_check();
// NOLINTEND(readability-redundant-declaration)

const std::vector<WalkCheck>& walk_checks() {
    static const auto checks = with_breakdown_checks<WalkReading>(
        {map_check(), steps_check(), bounce_check(), die_range_check(), die_fair_check(),
         ending_check(), round_count_check(), walk_winner_check(), wording_check()});
    return checks;
}

}  // namespace nimwalk::referee
