#include "marking/playing.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "marking/code/program.hpp"
#include "marking/intake/entries.hpp"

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

std::string first_lines_of(std::string_view output) {
    constexpr std::size_t most_lines = 15;
    constexpr std::size_t most_bytes_a_line = 300;
    const auto lines = split(output.substr(0, output.find_last_not_of('\n') + 1), '\n');
    std::string text;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        text += printable(lines[i].substr(0, most_bytes_a_line)) + '\n';
    }
    return text;
}

Report compiler_complaint(const std::string& output) {
    // It may well compile where it was written.
    const std::array signs_of_another_machine{
        "windows.h: no such", "conio.h: no such", "stdafx.h: no such", "pch.h: no such",
        "package javafx",     "package org.",     "preview feature",   "cannot execute",
        "out of memory",      "outofmemoryerror", "no space left",     "bwrap: "};
    for (const char* sign : signs_of_another_machine) {
        if (lower_case(output).find(sign) != std::string::npos) {
            return {.doubts = {{0, "To compile, it needs something that this machine lacks.", "",
                                first_lines_of(output)}}};
        }
    }
    return unbuilt({FaultKind::does_not_compile, 1, "The program does not compile.",
                    "Mend the first error first: the others often follow from it.",
                    first_lines_of(output)});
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
        if (playing_.trial.launch.words.empty()) {
            return build_and_play();
        }
        referee::Trial trial = playing_.trial;
        trial.launch.folder = submission_.folder;
        Report played = playing_.grade(trial, progress_);
        if (playing_.assignment.points.contains(std::string(build_check))) {
            played.checks.insert(played.checks.begin(),
                                 build_result(Outcome::held, "The command started."));
        }
        return {played};
    }

private:
    /// Of several programs, the first to pass counts, or else the first that played a game.
    Played build_and_play() const {
        const bool is_named = !submission_.main.empty();
        std::vector<Program> programs = programs_in(
            sources_, is_named ? submission_.main.stem().string() : playing_.assignment.main);
        if (programs.empty()) {
            return {nothing_to_run()};
        }
        const std::size_t found = programs.size();
        programs.resize(is_named ? 1 : std::min(found, max_programs_tried));
        const Scratch scratch;
        const Workshop workshop(scratch.copy_of(submission_.folder), sources_,
                                playing_.confinement);
        std::optional<Played> best;
        for (const Program& program : programs) {
            Played played{try_program(program, workshop), program.main};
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
        return *best;
    }

    Report try_program(const Program& program, const Workshop& workshop) const {
        const referee::ToolOutput compiler = workshop.run(program.compile, progress_);
        if (compiler.status != 0) {
            return compiler_complaint(compiler.text);
        }
        referee::Trial trial = playing_.trial;
        trial.launch = workshop.launch(program.run);
        Report played = playing_.grade(trial, progress_);
        played.checks.insert(
            played.checks.begin(),
            build_result(Outcome::held, fmt::format("From {}.", quote(program.main.string()))));
        return played;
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

}  // namespace

Played Playing::play(const Submission& submission, const std::vector<Source>& sources,
                     Progress& progress) const {
    const Path page = journal ? journal->page_for(submission) : "";
    if (std::optional<Played> recalled = page.empty() ? std::nullopt : Journal::recall(page)) {
        recalled->was_recalled = true;
        return *recalled;
    }
    Played played = Attempt(*this, submission, sources, progress).play();
    // What could not even start may do so once this machine is mended.
    if (!page.empty() && played.report.games > 0) {
        Journal::keep(page, played);
    }
    return played;
}

}  // namespace nimwalk::marking
