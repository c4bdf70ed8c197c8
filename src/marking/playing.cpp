#include "marking/playing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "marking/findings_json.hpp"
#include "marking/intake/entries.hpp"
#include "marking/intake/unpacker.hpp"
#include "marking/trials/trying.hpp"

namespace nimwalk::marking {
namespace {

using referee::CheckReport;
using referee::FaultKind;
using referee::Outcome;
using referee::Report;

CheckReport build_result(Outcome outcome, std::string reason, std::vector<FaultKind> kinds = {}) {
    return {std::string(build_check), std::string(build_claim), outcome, std::move(reason),
            std::move(kinds)};
}

Report unbuilt(const referee::Fault& fault) {
    return {.checks = {build_result(Outcome::broken, fault.message, {fault.kind})},
            .faults = {fault}};
}

/// One submission being built and played.
class Attempt {
public:
    Attempt(const Playing& playing, const Submission& submission,
            const std::vector<Source>& sources, Progress& progress)
        : playing_(playing), submission_(submission), sources_(sources), progress_(progress) {}

    Played play() const {
        if (!playing_.assignment.runs) {
            return {sources_.empty() ? nothing_to_run() : Report()};
        }
        return playing_.plan.launch.words.empty() ? build_and_play() : Played{run_command()};
    }

private:
    /// Only a lone command, in the user's own folder, has the user's rights.
    Report run_command() const {
        referee::Plan plan = playing_.plan;
        plan.games = playing_.games.value_or(referee::usual_games);
        std::optional<Scratch> scratch;
        if (!submission_.is_in_place()) {
            plan.launch =
                Workshop(scratch.emplace().copy_of(submission_.folder), {}, playing_.confinement)
                    .launch(plan.launch.words);
        }
        Report played = playing_.grade(plan, progress_);
        if (playing_.assignment.points.contains(std::string(build_check))) {
            played.checks.insert(played.checks.begin(),
                                 build_result(Outcome::held, "The command started."));
        }
        played.notes.emplace_back(
            "A command draws its own numbers, so its runs cannot be repeated.");
        if (!playing_.assignment.trials.empty()) {
            played.notes.emplace_back("The trials are untested, since a command is not built.");
        }
        return played;
    }

    /// Of several programs, the first to pass counts, or else the first that played a game.
    Played build_and_play() const {
        std::vector<Program> programs =
            programs_for(playing_.assignment, sources_, submission_.main.stem());
        if (programs.empty()) {
            return {nothing_to_run()};
        }
        const std::size_t found = programs.size();
        programs.resize(submission_.main.empty() ? std::min(found, max_programs_tried) : 1);
        std::optional<Played> best;
        for (const Program& program : programs) {
            Played played{try_program(program), program.main};
            const bool passes = played.report.verdict(playing_.strict) == referee::Verdict::pass;
            if (!best || passes ||
                (best->report.games == 0 && played.report.games > 0 &&
                 best->report.faults.empty())) {
                best = std::move(played);
            }
            if (passes) {
                break;
            }
        }
        if (found > 1) {
            best->report.notes.push_back(fmt::format("Of {} programs, the one in {} was judged.",
                                                     found, quote(best->main.string())));
        }
        complete_codes(*best);
        return *best;
    }

    /// Adds to each replay code what it takes to build the same program.
    void complete_codes(Played& played) const {
        const bool has_choice = programs_in(sources_, "").size() > 1;
        const bool has_supplied_files = std::any_of(
            sources_.begin(), sources_.end(),
            [this](const Source& one) { return !exists(submission_.folder / one.path); });
        for (referee::Fault& fault : played.report.faults) {
            if (!fault.replay.empty()) {
                referee::Replay replay = referee::Replay::of(fault.replay);
                replay.main = has_choice ? played.main.stem() : "";
                replay.has_supplied_files = has_supplied_files;
                fault.replay = replay.code();
            }
        }
    }

    Report try_program(const Program& program) const {
        try {
            return try_program(program, true);
        } catch (const referee::Unrepeatable&) {
            Report played = try_program(program, false);
            played.notes.emplace_back(
                "It has a source of chance that the referee does not control, such as threads, so "
                "its runs cannot be repeated.");
            return played;
        }
    }

    Report try_program(const Program& program, bool is_hosted) const {
        std::vector<const Trial*> trials;
        for (const Trial& trial : playing_.assignment.trials) {
            if (why_left_out(trial, program).empty()) {
                trials.push_back(&trial);
            }
        }
        Stage stage(
            {submission_.folder, sources_, playing_.confinement, playing_.plan.timeout, is_hosted},
            program, trials, progress_);
        if (const auto complaint = stage.complaint()) {
            return unbuilt({FaultKind::does_not_compile, 1,
                            fmt::format("The program does not compile with {}.", stage.compiler()),
                            "Mend the first error first: the others often follow from it.",
                            first_lines_of(*complaint)});
        }
        Report played = play_main(stage.start());
        played.checks.insert(
            played.checks.begin(),
            build_result(Outcome::held, fmt::format("From {}.", quote(program.main.string()))));
        const GradeCase grade = [this](const Start& start, const RuleFlags& rules) {
            return playing_.grade_by(rules)(plan_for(start, games_a_trial_case), progress_);
        };
        for (const Trial& trial : playing_.assignment.trials) {
            try_trial(trial, program, stage, grade, played, progress_);
        }
        return played;
    }

    Report play_main(const Start& start) const {
        const std::size_t usual =
            start.runner->repeats() ? referee::usual_hosted_games : referee::usual_games;
        Report played = playing_.grade(plan_for(start, playing_.games.value_or(usual)), progress_);
        std::set<std::string> confirmed{""};
        for (const referee::Fault& fault : played.faults) {
            if (confirmed.insert(fault.replay).second) {
                referee::confirm(start.launch, playing_.plan.timeout, start.entry,
                                 referee::Replay::of(fault.replay).script,
                                 [this] { progress_.report("Playing", 1); });
            }
        }
        if (start.runner->has_constant_seed()) {
            played.notes.emplace_back(
                "It always seeds its random numbers alike, so by itself it plays the same game "
                "each time. The referee varied the seed from run to run.");
        }
        return played;
    }

    referee::Plan plan_for(const Start& start, std::size_t games) const {
        referee::Plan plan = playing_.plan;
        plan.launch = start.launch;
        plan.runner = start.runner;
        plan.entry = start.entry;
        plan.games = games;
        return plan;
    }

    Report nothing_to_run() const {
        constexpr std::size_t most_listed = 10;
        std::string files;
        std::size_t count = 0;
        visit_entries(submission_.folder, [&](const Entry& entry) {
            if (entry.kind == Entry::Kind::file && ++count <= most_listed) {
                files += printable(entry.path.string()) + '\n';
            }
        });
        return unbuilt({FaultKind::nothing_to_run, 1,
                        sources_.empty() ? "There is no Java, Python, C or C++ source file."
                                         : "No file has a main.",
                        "Hand in the source files themselves, the one with main among them.",
                        files});
    }

    const Playing& playing_;
    const Submission& submission_;
    const std::vector<Source>& sources_;
    Progress& progress_;
};

/// Returns a text that changes with whatever of the assignment is built or run.
std::string text_of(const Assignment& assignment, const std::vector<Source>& sources) {
    std::string text;
    for (const Source& source : sources) {
        text += source.path.string() + source.text;
    }
    for (const ClassDemand& demand : assignment.design.classes) {
        text += demand.name;
    }
    for (const Trial& trial : assignment.trials) {
        text += fmt::format("{} {} {} {} {} {} {} {}", trial.name, trial.needs, trial.check,
                            trial.unless, name_of(trial.kind), trial.claim, trial.mend,
                            trial.has_own_check);
        for (const Source& file : trial.files) {
            text += file.path.string() + file.text;
        }
        for (const TrialCase& one : trial.cases) {
            text += fmt::format("{} {} {} {}", one.with, one.arguments, one.is_refereed, one.rules);
        }
    }
    return text;
}

std::string json_of(const Played& played) {
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    write_findings(played.report, false, json.begin_object().field("main", played.main.string()));
    json.end_object();
    return text;
}

}  // namespace

std::vector<Program> programs_for(const Assignment& assignment, const std::vector<Source>& sources,
                                  const std::string& named) {
    std::vector<std::string> classes;
    classes.reserve(assignment.design.classes.size());
    for (const ClassDemand& demand : assignment.design.classes) {
        classes.push_back(demand.name);
    }
    return programs_in(sources, named.empty() ? assignment.main : named, classes);
}

Played Playing::play(const Submission& submission, const std::vector<Source>& sources,
                     Progress& progress) const {
    const Attempt attempt(*this, submission, sources, progress);
    if (submission.is_in_place()) {
        return attempt.play();
    }
    const Journal::Answer answer =
        journal.remember(submission.student.key() + fingerprint_of_files(submission.folder) +
                             text_of(assignment, sources),
                         [&attempt] { return json_of(attempt.play()); });
    const JsonValue kept = read_json(answer.text).value();
    return {findings_in(kept), kept["main"].text, answer.was_recalled};
}

}  // namespace nimwalk::marking
