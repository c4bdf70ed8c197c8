#include "marking/marker.hpp"

#include <fmt/format.h>

#include <algorithm>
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
    return {std::string(build_check), "It compiles and starts", outcome, std::move(reason),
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

/// One submission on its way to a mark.
class Marking {
public:
    Marking(const Marker& marker, const Submission& submission, Progress& progress)
        : marker_(marker), submission_(submission), progress_(progress) {}

    Marked finish() && {
        attempt([this] { read_sources(); });
        if (report().doubts.empty()) {
            attempt([this] { play_or_recall(); });
        }
        if (!sources_.empty() && !assignment().design.checks.empty()) {
            attempt([this] { inspect_design(); });
        }
        list_untested_checks();
        report().notes.insert(report().notes.begin(), submission_.notes.begin(),
                              submission_.notes.end());
        marked_.student = submission_.student;
        marked_.strict = marker_.strict;
        marked_.verdict = report().verdict(marker_.strict);
        if (!assignment().runs && report().faults.empty() && report().doubts.empty()) {
            marked_.verdict = referee::Verdict::pass;
        }
        if (!assignment().points.empty()) {
            marked_.mark = mark_by_checks(report(), assignment(), marker_.out_of);
        } else if (marker_.out_of) {
            marked_.mark = mark_by_verdict(report(), marked_.verdict, *marker_.out_of);
        }
        return std::move(marked_);
    }

private:
    const Assignment& assignment() const { return marker_.assignment; }
    Report& report() { return marked_.report; }
    bool has_command() const { return !marker_.trial.launch.words.empty(); }

    void attempt(const std::function<void()>& step) {
        try {
            step();
        } catch (const std::runtime_error& failure) {
            if (marker_.refuses_bad_command && has_command() &&
                dynamic_cast<const referee::CannotStart*>(&failure) != nullptr) {
                throw;
            }
            report().doubts.push_back({0, printable(failure.what())});
        }
    }

    void read_sources() {
        if (!submission_.trouble.empty()) {
            throw Refusal(submission_.trouble);
        }
        if (!has_command() || !assignment().design.checks.empty()) {
            sources_ = sources_in(submission_.folder);
        }
        // Students often leave out what they were given.
        for (Source given : assignment().design.given) {
            if (!sources_.empty() && sources_.front().language == given.language &&
                std::none_of(sources_.begin(), sources_.end(), [&](const Source& one) {
                    return one.path.filename() == given.path;
                })) {
                given.path = sources_.front().path.parent_path() / given.path;
                sources_.push_back(std::move(given));
            }
        }
    }

    void play_or_recall() {
        const Path page = marker_.journal ? marker_.journal->page_for(submission_) : "";
        std::optional<Played> played = page.empty() ? std::nullopt : Journal::recall(page);
        marked_.was_recalled = played.has_value();
        if (!played) {
            played = play();
            // What could not even start may do so once this machine is mended.
            if (!page.empty() && played->report.games > 0) {
                Journal::keep(page, *played);
            }
        }
        report() = std::move(played->report);
        main_ = played->main;
    }

    Played play() const {
        if (!assignment().runs) {
            return {sources_.empty() ? nothing_to_run() : Report()};
        }
        if (!has_command()) {
            return build_and_play();
        }
        referee::Trial trial = marker_.trial;
        trial.launch.folder = submission_.folder;
        Report played = marker_.grade(trial, progress_);
        if (assignment().points.contains(std::string(build_check))) {
            played.checks.insert(played.checks.begin(),
                                 build_result(Outcome::held, "The command started."));
        }
        return {played};
    }

    /// Of several programs, the first to pass counts, or else the first that played a game.
    Played build_and_play() const {
        const bool is_named = !submission_.main.empty();
        std::vector<Program> programs =
            programs_in(sources_, is_named ? submission_.main.stem().string() : assignment().main);
        if (programs.empty()) {
            return {nothing_to_run()};
        }
        const std::size_t found = programs.size();
        programs.resize(is_named ? 1 : std::min(found, max_programs_tried));
        const Workshop workshop(submission_.folder, sources_, marker_.confinement);
        std::optional<Played> best;
        for (const Program& program : programs) {
            Played played{try_program(program, workshop), program.main};
            const bool passes = played.report.verdict(marker_.strict) == referee::Verdict::pass;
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
        referee::Trial trial = marker_.trial;
        trial.launch = workshop.launch(program.run);
        Report played = marker_.grade(trial, progress_);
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

    void inspect_design() {
        std::vector<Source> sources = sources_around(main_.empty() ? "." : main_, sources_);
        if (!std::all_of(sources.begin(), sources.end(), is_test)) {
            std::erase_if(sources, is_test);
        }
        marked_.classes = outline_of(sources, marker_.confinement, progress_);
        check_design(assignment().design, sources, marked_.classes, report());
    }

    /// Every report of a run names the same checks, in the same order.
    void list_untested_checks() {
        std::vector<CheckReport> all;
        if (assignment().runs &&
            (!has_command() || assignment().points.contains(std::string(build_check)))) {
            all.push_back(build_result(Outcome::untested, ""));
        }
        if (assignment().runs) {
            all.insert(all.end(), marker_.play_checks.begin(), marker_.play_checks.end());
        }
        for (const CheckReport& check : design_checks()) {
            all.insert(all.end(), assignment().design.checks.count(check.name), check);
        }
        for (CheckReport& check : all) {
            const auto made =
                std::find_if(report().checks.begin(), report().checks.end(),
                             [&check](const auto& one) { return one.name == check.name; });
            check.reason = "It could not be tried.";
            check = made != report().checks.end() ? *made : check;
            if (check.outcome == Outcome::untested &&
                assignment().design.checks.contains(check.name) && report().doubts.empty() &&
                report().faults.empty()) {
                report().doubts.push_back(
                    {0, fmt::format("The check '{}' is untested. {}", check.name, check.reason)});
            }
        }
        report().checks = std::move(all);
    }

    const Marker& marker_;
    const Submission& submission_;
    Progress& progress_;
    std::vector<Source> sources_;
    Path main_;
    Marked marked_;
};

}  // namespace

Marked Marker::mark(const Submission& submission, Progress& progress) const {
    return Marking(*this, submission, progress).finish();
}

}  // namespace nimwalk::marking
