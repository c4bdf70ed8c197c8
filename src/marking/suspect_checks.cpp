#include "marking/suspect_checks.hpp"

#include <fmt/format.h>

#include <map>

namespace nimwalk::marking {

std::string SuspectCheck::warning() const {
    return fmt::format(
        "{} of {} lose the check '{}', so their marks are held back: the assignment is the "
        "likelier fault.",
        lost, tried, name);
}

std::vector<SuspectCheck> suspect_checks(const std::vector<Marked>& students,
                                         const Assignment& assignment) {
    constexpr std::size_t fewest_students = 5;
    constexpr std::size_t least_percent = 80;
    std::map<std::string, SuspectCheck> tallies;
    for (const Marked& one : students) {
        for (const referee::CheckReport& check : one.report.checks) {
            SuspectCheck& tally =
                tallies.try_emplace(check.name, SuspectCheck{check.name}).first->second;
            if (check.outcome != referee::Outcome::untested) {
                ++tally.tried;
            }
            if (check.outcome == referee::Outcome::broken && check.share_held == 0) {
                ++tally.lost;
                tally.is_undecided |=
                    !one.decision.mark && !one.decision.checks.contains(check.name);
            }
        }
    }
    std::vector<SuspectCheck> suspects;
    for (const auto& [name, worth] : assignment.points) {
        const SuspectCheck& tally = tallies[name];
        if (worth > 0 && tally.lost >= fewest_students &&
            100 * tally.lost >= least_percent * tally.tried) {
            suspects.push_back(tally);
        }
    }
    return suspects;
}

}  // namespace nimwalk::marking
