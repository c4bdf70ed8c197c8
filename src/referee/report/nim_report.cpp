#include "referee/report/nim_report.hpp"

#include <algorithm>

#include "referee/checks/nim/checks.hpp"
#include "referee/text/pasted.hpp"

namespace nimwalk::referee {
namespace {

/// Returns the name by which a person was last called before a move, as it was written.
std::string name_of_mover(const NimGame& game, std::size_t moves_made) {
    for (const auto& [name, moves] : game.people) {
        const bool is_mover = !game.two_people || moves % 2 == moves_made % 2;
        if (is_mover && name->party != Party::person) {
            return printable(game.scene.run->view(name->span));
        }
    }
    return "The player";
}

std::vector<MissedWin> missed_wins_in(const NimReading& reading) {
    std::vector<MissedWin> review;
    for (const NimGame& game : reading.games) {
        std::size_t moves_made = 0;
        for (const Play& play : game.plays) {
            if (play.source != Play::Source::answered ||
                !reading.rules->allows(play.pile, play.take)) {
                continue;
            }
            if (const auto better = reading.rules->better_take(play.pile, play.take)) {
                review.push_back({game.scene.number, name_of_mover(game, moves_made), play.pile,
                                  play.take, *better});
            }
            ++moves_made;
        }
    }
    return review;
}

/// The referee's moves are takes, so its games with such a program prove nothing.
bool asks_what_to_leave(const Recordings& recordings) {
    return std::any_of(
        recordings.runs().begin(), recordings.runs().end(),
        [](const Recording& run) { return says(run.utterances, Meaning::ask_leave); });
}

}  // namespace

std::vector<PatternKind> nim_pattern_kinds() {
    return {{"pile", Meaning::pile},    {"take", Meaning::take},   {"move", Meaning::ask_move},
            {"win", Meaning::wins},     {"lose", Meaning::loses},  {"smart", Meaning::smart},
            {"novice", Meaning::weak},  {"score", Meaning::score}, {"plays", Meaning::plays},
            {"ignore", Meaning::ignore}};
}

Judgement judge_nim(const Recordings& recordings, const NimExercise& exercise) {
    const OnePile rules(exercise.rules);
    if (asks_what_to_leave(recordings)) {
        return {
            {.doubts = {
                 {0, "The program asks how many to leave; the referee can only follow takes."}}}};
    }
    return judge(nim_checks(), recordings, nim_role_model(exercise, rules), exercise.required,
                 [&](const Assumptions& assumptions) {
                     return read_nim(recordings, {exercise, rules, assumptions});
                 });
}

Report check_nim(std::string_view text, const NimExercise& exercise) {
    Recordings recordings({exercise.phrasebook, nim_numbers()});
    const Recording& run = recordings.begin_run({.text = without_escapes(text)});
    recordings.add_output(recordings.finder().read(unwrapped(run.transcript.text)), 0);
    Report report = judge_nim(recordings, exercise).report;
    if (report.games > 0) {
        const OnePile rules(exercise.rules);
        const Assumptions best{best_roles(recordings, nim_role_model(exercise, rules))};
        report.review = missed_wins_in(read_nim(recordings, {exercise, rules, best}));
    }
    return report;
}

}  // namespace nimwalk::referee
