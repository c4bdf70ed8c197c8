#include "referee/report/walk_report.hpp"

#include "referee/checks/walk/checks.hpp"
#include "referee/text/pasted.hpp"

namespace nimwalk::referee {
namespace {

/// Returns the judgement, and how well the best reading came out.
std::pair<Judgement, Fitness> judged(const Recordings& recordings, const WalkExercise& exercise) {
    std::optional<Fitness> best;
    Judgement judgement = judge(walk_checks(), recordings, walk_role_model(exercise.rules), {},
                                [&](const Assumptions& assumptions) {
                                    WalkReading reading =
                                        read_walk(recordings, exercise, assumptions);
                                    best = best.value_or(reading.fitness);
                                    return reading;
                                });
    return {std::move(judgement), *best};
}

}  // namespace

std::vector<PatternKind> walk_pattern_kinds() {
    return {{"roll", Meaning::roll},
            {"cell", Meaning::cell},
            {"rounds", Meaning::rounds},
            {"ignore", Meaning::ignore}};
}

Judgement judge_walk(const std::deque<Transcript>& runs, const WalkExercise& exercise) {
    Judgement printed = judged(record_walks(runs, exercise), exercise).first;
    if (printed.report.verdict(false) != Verdict::unclear || exercise.wording.is_given()) {
        return printed;
    }
    // A program need not print its rolls, if the places bear out those that it drew.
    constexpr std::int64_t steps_to_a_misfit = 5;
    auto [drawn, fitness] = judged(record_walks(runs, exercise, Rolls::drawn), exercise);
    const bool is_borne_out = fitness.exact > steps_to_a_misfit * fitness.misfits &&
                              drawn.report.verdict(false) != Verdict::unclear;
    return is_borne_out ? drawn : printed;
}

Report check_walk(std::string_view text, const WalkExercise& exercise) {
    const std::string pasted = without_escapes(text);
    const std::string typed = without_autocorrection(pasted);
    Report literal = judge_walk({{.text = pasted}}, exercise).report;
    if (typed == pasted || literal.verdict(false) == Verdict::pass) {
        return literal;
    }
    // The program may really print those signs, so undoing them must not be what convicts it.
    const Report mended = judge_walk({{.text = typed}}, exercise).report;
    return mended.verdict(false) == Verdict::fail && literal.verdict(false) != Verdict::fail
               ? literal
               : mended;
}

}  // namespace nimwalk::referee
