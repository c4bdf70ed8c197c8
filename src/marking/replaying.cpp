// Builds a submission as it was graded, and shows one of its runs again.
#include <fmt/format.h>

#include "base/text.hpp"
#include "marking/playing.hpp"
#include "marking/trials/trying.hpp"

namespace nimwalk::marking {
namespace {

std::pair<const Trial*, std::vector<std::string>> case_named(const std::string& name,
                                                             const Assignment& assignment) {
    for (const Trial& trial : assignment.trials) {
        for (std::size_t i = 0; i < trial.cases.size(); ++i) {
            if (case_name(trial, i) == name) {
                return {&trial, trial.cases[i].arguments};
            }
        }
    }
    if (!name.empty()) {
        throw Refusal(fmt::format(
            "That run is of the trial {}. Name the file that has it, with --assignment.",
            quote(name)));
    }
    return {};
}

}  // namespace

std::pair<referee::Reply, bool> Playing::replay(const referee::Replay& run,
                                                const Submission& submission,
                                                const std::vector<Source>& sources,
                                                const referee::Runner::Show& show,
                                                Progress& progress) const {
    const auto [wanted, arguments] = case_named(run.trial, assignment);
    const std::vector<Program> programs = programs_for(
        assignment, sources, run.main.empty() ? submission.main.stem().string() : run.main);
    if (programs.empty()) {
        throw Refusal("There is no Java, Python, C or C++ source file with a main.");
    }
    if (const std::string why = wanted != nullptr ? why_left_out(*wanted, programs.front()) : "";
        !why.empty()) {
        throw Refusal(fmt::format("The trial '{}' cannot be run. {}", wanted->name, why));
    }
    Stage stage({submission.folder, sources, confinement, plan.timeout}, programs.front(),
                wanted != nullptr ? std::vector{wanted} : std::vector<const Trial*>(), progress);
    for (const Trial* part : {static_cast<const Trial*>(nullptr), wanted}) {
        if (const auto complaint = stage.complaint(part)) {
            throw Refusal(fmt::format("The program does not compile with {}:\n{}", stage.compiler(),
                                      first_lines_of(*complaint)));
        }
    }
    const Start start = stage.start(wanted, arguments);
    try {
        return start.runner->replay(
            start.entry, run.script, [&progress] { progress.report("Playing", 0); }, show);
    } catch (const referee::Unrepeatable&) {
        throw Refusal("The program has threads, or other chance that cannot be played again.");
    }
}

}  // namespace nimwalk::marking
