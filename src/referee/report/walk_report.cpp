#include "referee/report/walk_report.hpp"

#include "referee/checks/walk/checks.hpp"

namespace nimwalk::referee {

std::vector<PatternKind> walk_pattern_kinds() {
    return {{"roll", Meaning::roll},
            {"cell", Meaning::cell},
            {"rounds", Meaning::rounds},
            {"ignore", Meaning::ignore}};
}

Judgement judge_walk(const std::deque<Transcript>& runs, const WalkExercise& exercise) {
    const Recordings recordings = record_walks(runs, exercise);
    return judge(walk_checks(), recordings, walk_role_model(exercise.rules), {},
                 [&](const Assumptions& assumptions) {
                     return read_walk(recordings, exercise, assumptions);
                 });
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
