#include "marking/mark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace nimwalk::marking {
namespace {

using referee::FaultKind;
using referee::Outcome;

double to_hundredths(double points) {
    return std::round(points * 100) / 100;
}

/// Returns the fault that makes a check impossible to try, if the program has one.
const referee::Fault* obstacle_to(const referee::CheckReport& check,
                                  const referee::Report& report) {
    return report.find(check.obstacle.value_or(FaultKind::does_not_compile));
}

MarkLine line_for(referee::CheckReport check, const referee::Report& report,
                  const Assignment& assignment, double worth) {
    Award award = check.outcome == Outcome::held ? Award::earned : Award::lost;
    if (check.outcome == Outcome::untested) {
        const referee::Fault* obstacle = obstacle_to(check, report);
        const bool is_excused = assignment.if_shown.contains(check.name) && report.games > 0;
        award = is_excused ? Award::excused : Award::undecided;
        if (obstacle != nullptr && !assignment.design.checks.contains(check.name)) {
            award = Award::blocked;
            check.reason = "Not tried, since another fault is in the way. " + obstacle->message;
        }
    }
    return {std::move(check), award, worth};
}

/// Work that cannot be run may still be worth something: its code may be in a PDF.
std::string question_about(const referee::Report& report) {
    if (const referee::Fault* fault = report.find(FaultKind::nothing_to_run)) {
        return fault->message;
    }
    return report.doubts.empty() ? "" : report.doubts.front().message;
}

}  // namespace

std::string_view name_of(Award award) {
    return std::array{"earned", "excused", "lost", "blocked",
                      "undecided"}[static_cast<std::size_t>(award)];
}

double Mark::points_so_far() const {
    double sum = 0;
    for (const MarkLine& line : lines) {
        sum += line.points();
    }
    return to_hundredths(sum);
}

std::optional<double> Mark::total() const {
    return open_question.empty() ? std::optional(points_so_far()) : std::nullopt;
}

Mark mark_by_checks(const referee::Report& report, const Assignment& assignment,
                    std::optional<double> out_of) {
    double sum = 0;
    for (const auto& [name, worth] : assignment.points) {
        sum += worth;
    }
    Mark mark{.out_of = out_of.value_or(sum), .open_question = question_about(report)};
    for (const referee::CheckReport& check : report.checks) {
        const auto worth = assignment.points.find(check.name);
        if (worth == assignment.points.end() || worth->second == 0) {
            continue;
        }
        mark.lines.push_back(
            line_for(check, report, assignment, worth->second * mark.out_of / sum));
        if (mark.lines.back().award == Award::undecided && mark.open_question.empty()) {
            mark.open_question =
                fmt::format("The check '{}' is untested. {}", check.name, check.reason);
        }
    }
    return mark;
}

Mark mark_by_verdict(const referee::Report& report, referee::Verdict verdict, double out_of) {
    const Award award =
        std::array{Award::earned, Award::lost, Award::undecided}[static_cast<std::size_t>(verdict)];
    Mark mark{{{{"verdict", "Plays by the rules"}, award, out_of}}, out_of};
    if (award == Award::undecided || report.find(FaultKind::nothing_to_run) != nullptr) {
        const std::string question = question_about(report);
        mark.open_question = question.empty() ? "No game could be judged." : question;
    }
    return mark;
}

std::string points_text(double points) {
    return fmt::format("{:.12g}", to_hundredths(points));
}

}  // namespace nimwalk::marking
