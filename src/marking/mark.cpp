#include "marking/mark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using referee::CheckReport;
using referee::Fault;
using referee::FaultKind;
using referee::Outcome;

double to_hundredths(double points) {
    return std::round(points * 100) / 100;
}

/// Doubts that differ only in their numbers have one cause.
std::string without_numbers(const std::string& message) {
    std::string cause;
    for (const char letter : message) {
        if (letter < '0' || letter > '9') {
            cause += letter;
        } else if (!cause.ends_with('#')) {
            cause += '#';
        }
    }
    return cause;
}

/// One mark, as it is added up.
class MarkSheet {
public:
    MarkSheet(const referee::Report& report, const Assignment& assignment,
              const Circumstances& circumstances)
        : report_(report),
          assignment_(assignment),
          circumstances_(circumstances),
          unbuilt_(report.find(FaultKind::does_not_compile) != nullptr
                       ? report.find(FaultKind::does_not_compile)
                       : report.find(FaultKind::nothing_to_run)) {}

    void add_check(const CheckReport& check, double worth) {
        MarkLine& line = mark_.lines.emplace_back(MarkLine{check, Award::undecided, worth});
        if (const Ruling* ruling = ruling_on(check.name)) {
            rule(line, *ruling);
        } else if (check.name == build_check && unbuilt_ != nullptr) {
            block(line, *unbuilt_);
        } else if (check.outcome == Outcome::held) {
            give(line, Award::earned);
        } else if (check.outcome == Outcome::broken) {
            take(line);
        } else if (const Fault* obstacle = obstacle_to(check)) {
            block(line, *obstacle);
        } else if (assignment_.if_shown.contains(check.name) && report_.games > 0) {
            give(line, Award::excused);
            line.check.reason = "Earned, since it need not be shown. " + check.reason;
        } else {
            ask_about_doubt(check);
        }
    }

    void add_item(const Item& item) {
        MarkLine& line = mark_.lines.emplace_back(
            MarkLine{{item.name, item.claim}, Award::undecided, item.levels.front().points});
        if (const Ruling* ruling = ruling_on(item.name)) {
            rule(line, *ruling);
            for (const Level& level : item.levels) {
                if (level.points == line.points) {
                    line.check.reason = level.words;
                }
            }
        } else {
            ask({Question::Kind::judged, "Yours to judge", "Some items are yours to judge."},
                item.name);
        }
    }

    /// A doubt may be about games that were left out, although every check held in the rest.
    void weigh_doubts() {
        std::vector<std::string> earned;
        for (const MarkLine& line : mark_.lines) {
            if (is_of_play(line.check) && line.is_decided) {
                return;
            }
            if (is_of_play(line.check) && line.points > 0 && line.check.name != build_check) {
                earned.push_back(line.check.name);
            }
        }
        if (!report_.doubts.empty() && !has_question(Question::Kind::unsure)) {
            for (const std::string& name : earned) {
                ask_about_doubt({name});
            }
        }
    }

    void charge_for_lateness() {
        const Lateness& lateness = circumstances_.lateness;
        const Costs& costs = assignment_.costs;
        const std::optional<double> days =
            circumstances_.decision.late_days ? circumstances_.decision.late_days : lateness.days;
        if (costs.late_day > 0 && days.value_or(0) > 0) {
            mark_.deductions.push_back(
                {fmt::format("{} day{} late", points_text(*days), *days == 1 ? "" : "s"),
                 std::min(*days * costs.late_day, costs.most_for_lateness)});
        } else if (costs.late_day > 0 && !days && lateness.is_late) {
            mark_.questions.push_back({Question::Kind::late, "Late, by an unknown number of days",
                                       "It was handed in late. By how many days?"});
        }
    }

    Mark finish() && {
        double sum = 0;
        for (const MarkLine& line : mark_.lines) {
            sum += line.worth;
        }
        mark_.out_of = circumstances_.out_of.value_or(sum);
        mark_.scale = mark_.out_of / sum;
        mark_.given = circumstances_.decision.mark;
        if (mark_.given) {
            mark_.questions.clear();
        }
        std::stable_sort(mark_.questions.begin(), mark_.questions.end(),
                         [](const Question& a, const Question& b) { return a.kind < b.kind; });
        return std::move(mark_);
    }

private:
    bool is_of_play(const CheckReport& check) const {
        return !assignment_.design.checks.contains(check.name);
    }

    const Ruling* ruling_on(const std::string& name) const {
        const auto found = circumstances_.decision.checks.find(name);
        return found != circumstances_.decision.checks.end() ? &found->second : nullptr;
    }

    /// Returns the teacher's ruling on the check that a fault broke.
    const Ruling* ruling_on(const Fault& fault) const {
        for (const CheckReport& check : report_.checks) {
            if (std::count(check.kinds.begin(), check.kinds.end(), fault.kind) > 0) {
                return ruling_on(check.name);
            }
        }
        return nullptr;
    }

    const Fault* obstacle_to(const CheckReport& check) const {
        if (check.obstacle) {
            return report_.find(*check.obstacle);
        }
        return is_of_play(check) ? unbuilt_ : report_.find(FaultKind::nothing_to_run);
    }

    static void give(MarkLine& line, Award award) {
        line.award = award;
        line.points = line.worth;
    }

    static void rule(MarkLine& line, const Ruling& ruling) {
        if (const double* points = std::get_if<double>(&ruling)) {
            line.points = *points;
        } else if (ruling == Ruling(Outcome::held)) {
            line.points = line.worth;
        }
        line.award = line.points == line.worth ? Award::earned : Award::lost;
        line.is_decided = true;
        line.check.reason = "Decided by the teacher.";
    }

    void take(MarkLine& line) {
        line.award = Award::lost;
        line.points = line.worth * line.check.share_held;
        if (circumstances_.lost_by_class.contains(line.check.name)) {
            const std::string cause =
                fmt::format("Nearly the whole class loses '{}'", line.check.name);
            ask({Question::Kind::whole_class, cause,
                 cause + ", so the assignment is the likelier fault. " + line.check.reason},
                line.check.name);
        }
    }

    /// One mistake costs once, so what a fault hides is asked of the teacher, unless it was never
    /// there to be hidden.
    void block(MarkLine& line, const Fault& obstacle) {
        const Ruling* ruling = ruling_on(obstacle);
        const bool has_stated_cost = obstacle.kind == FaultKind::does_not_compile &&
                                     assignment_.costs.not_compiling && ruling == nullptr;
        if (ruling != nullptr && *ruling == Ruling(Outcome::held)) {
            give(line, Award::excused);
            line.check.reason = "Earned, since the teacher set aside the fault that hid it.";
        } else if (has_stated_cost) {
            give(line, Award::excused);
            line.check.reason = "Not tried. That it does not compile is charged once, by itself.";
            mark_.deductions = {{"It does not compile", *assignment_.costs.not_compiling}};
        } else if (line.check.outcome == Outcome::broken) {
            line.award = Award::lost;
            ask_about_obstacle(obstacle, line.check.name);
        } else {
            line.award = Award::blocked;
            line.check.reason = "Not tried, since another fault is in the way. " + obstacle.message;
            const bool is_settled = &obstacle == unbuilt_ ? ruling != nullptr : line.check.is_moot;
            if (!is_settled) {
                ask_about_obstacle(obstacle, line.check.name);
            }
        }
    }

    void ask_about_obstacle(const Fault& obstacle, const std::string& check) {
        if (&obstacle == unbuilt_) {
            const bool compiles = obstacle.kind != FaultKind::does_not_compile;
            ask({Question::Kind::unbuilt, compiles ? "Nothing to run" : "Does not compile",
                 obstacle.message},
                check);
        } else {
            ask({Question::Kind::hidden,
                 fmt::format("A {} fault hides other checks", name_of(obstacle.kind)),
                 obstacle.message + " That hides other checks. Should they earn their points?"},
                check);
        }
    }

    /// A doubt about the whole comes first, since it may be why the check is untested.
    void ask_about_doubt(const CheckReport& check) {
        const referee::Doubt doubt =
            report_.doubts.empty()
                ? check.doubt.value_or(referee::Doubt{
                      0, fmt::format("The check '{}' is untested. {}", check.name, check.reason)})
                : report_.doubts.front();
        std::string cause =
            doubt.question.empty() ? without_numbers(doubt.message) : doubt.question;
        if (doubt.flag == "answer") {
            cause += ' ' + quote(doubt.key);
        }
        ask({Question::Kind::unsure, cause, doubt.message, {}, doubt}, check.name);
    }

    bool has_question(Question::Kind kind) const {
        return std::any_of(mark_.questions.begin(), mark_.questions.end(),
                           [kind](const Question& one) { return one.kind == kind; });
    }

    void ask(const Question& question, const std::string& check) {
        const auto same =
            std::find_if(mark_.questions.begin(), mark_.questions.end(),
                         [&](const auto& one) { return one.cause == question.cause; });
        (same != mark_.questions.end() ? *same : mark_.questions.emplace_back(question))
            .checks.push_back(check);
    }

    const referee::Report& report_;
    const Assignment& assignment_;
    const Circumstances& circumstances_;
    const Fault* unbuilt_;  ///< Why nothing could be run; null if something could.
    Mark mark_;
};

CheckReport check_of_verdict(const referee::Report& report, referee::Verdict verdict) {
    CheckReport check{std::string(verdict_check), "Plays by the rules"};
    if (verdict == referee::Verdict::pass) {
        check.outcome = Outcome::held;
    } else if (verdict == referee::Verdict::unclear) {
        check.reason = "No game could be judged.";
    } else if (report.find(FaultKind::does_not_compile) == nullptr &&
               report.find(FaultKind::nothing_to_run) == nullptr) {
        check.outcome = Outcome::broken;
    }
    return check;
}

}  // namespace

std::string_view name_of(Award award) {
    static const std::map<Award, std::string_view> names{{Award::earned, "earned"},
                                                         {Award::excused, "excused"},
                                                         {Award::lost, "lost"},
                                                         {Award::blocked, "blocked"},
                                                         {Award::undecided, "undecided"}};
    return names.at(award);
}

double Mark::points_so_far() const {
    double sum = 0;
    for (const MarkLine& line : lines) {
        sum += line.points;
    }
    for (const Deduction& deduction : deductions) {
        sum -= deduction.points;
    }
    return to_hundredths(given.value_or(std::max(sum, 0.0) * scale));
}

std::optional<double> Mark::total() const {
    return questions.empty() ? std::optional(points_so_far()) : std::nullopt;
}

Mark mark_of(const referee::Report& report, referee::Verdict verdict, const Assignment& assignment,
             const Circumstances& circumstances) {
    MarkSheet sheet(report, assignment, circumstances);
    if (!assignment.has_points()) {
        sheet.add_check(check_of_verdict(report, verdict), usual_points);
    }
    for (const CheckReport& check : report.checks) {
        const auto worth = assignment.points.find(check.name);
        if (worth != assignment.points.end() && worth->second > 0) {
            sheet.add_check(check, worth->second);
        }
    }
    sheet.weigh_doubts();
    for (const Item& item : assignment.items) {
        sheet.add_item(item);
    }
    sheet.charge_for_lateness();
    return std::move(sheet).finish();
}

std::string points_text(double points) {
    return fmt::format("{:.12g}", to_hundredths(points));
}

}  // namespace nimwalk::marking
