#include "marking/marker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "marking/code/answer.hpp"
#include "marking/code/workshop.hpp"
#include "marking/intake/unpacker.hpp"

namespace nimwalk::marking {
namespace {

using referee::CheckReport;
using referee::Outcome;
using referee::Report;

/// One submission, as it is built, played and read.
class Examination {
public:
    Examination(const Marker& marker, const Submission& submission, Progress& progress)
        : marker_(marker), progress_(progress), marked_{submission} {}

    Marked finish() && {
        attempt([this] { read_sources(); });
        if (report().doubts.empty()) {
            attempt([this] { play(); });
        }
        if (!marked_.sources.empty() && !design().checks.empty()) {
            attempt([this] { inspect_design(); });
        }
        list_every_check();
        const std::vector<std::string>& notes = submission().notes;
        report().notes.insert(report().notes.begin(), notes.begin(), notes.end());
        marked_.name = printable(submission().student.name);
        marked_.game = marker_.game;
        marked_.has_assignment_file = marker_.playing.assignment.is_from_file;
        marked_.lateness.is_late = submission().is_late;
        marked_.strict = marker_.playing.strict;
        marked_.verdict = report().verdict(marked_.strict);
        if (!marker_.playing.assignment.runs && report().faults.empty() &&
            report().doubts.empty()) {
            marked_.verdict = referee::Verdict::pass;
        }
        return std::move(marked_);
    }

private:
    const Design& design() const { return marker_.playing.assignment.design; }
    Submission& submission() { return marked_.submission; }
    Report& report() { return marked_.report; }
    bool has_command() const { return !marker_.playing.plan.launch.words.empty(); }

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
        if (!submission().trouble.empty()) {
            throw Refusal(submission().trouble);
        }
        if (submission().is_in_place() && design().checks.empty()) {
            return;
        }
        if (!submission().is_in_place()) {
            marked_.work = fingerprint_of_files(submission().folder);
        }
        marked_.sources = answer_among(sources_in(submission().folder), design());
        marked_.shape = shape_of(marked_.sources, design());
        completed_ = marked_.sources;
        for (Source& given : left_out_of(marked_.sources, design())) {
            submission().notes.push_back(fmt::format("{} was left out, so the given one was used.",
                                                     printable(given.path.filename().string())));
            completed_.push_back(std::move(given));
        }
    }

    void play() {
        Played played = marker_.playing.play(submission(), completed_, progress_);
        report() = std::move(played.report);
        main_ = played.main;
        marked_.was_recalled = played.was_recalled;
    }

    void inspect_design() {
        std::vector<Source> sources = sources_around(main_.empty() ? "." : main_, completed_);
        if (!std::all_of(sources.begin(), sources.end(), is_test)) {
            std::erase_if(sources, is_test);
        }
        const RunParser run = [&](const auto& command) { return parse(sources, command); };
        marked_.classes = sources.front().language == Language::java ? java_outline(sources, run)
                                                                     : ctags_outline(sources, run);
        check_design(design(), sources, marked_.classes, report());
    }

    std::string parse(const std::vector<Source>& sources,
                      const std::vector<std::string>& command) const {
        const auto run = [&] {
            const Scratch scratch;
            const referee::ToolOutput output =
                Workshop(scratch.path() / "work", sources, marker_.playing.confinement)
                    .run(command, progress_);
            if (output.status != 0) {
                throw Unfinished(fmt::format(
                    "The class design could not be read, which is no fault of the submission. It "
                    "needs a JDK of version 11 or later for Java, and Universal Ctags with JSON "
                    "for the rest. {} said: {}",
                    command.front(), quote(trim(output.text))));
            }
            return output.text;
        };
        std::string files;
        for (const Source& source : sources) {
            files += source.path.string() + '\n' + fingerprint(source.text);
        }
        return marker_.playing.journal.remember(files, run).text;
    }

    /// Every report of a run names the same checks, in the same order.
    void list_every_check() {
        std::vector<CheckReport> all = marker_.checks();
        for (CheckReport& check : all) {
            const auto made =
                std::find_if(report().checks.begin(), report().checks.end(),
                             [&check](const auto& one) { return one.name == check.name; });
            check.reason = "It could not be tried.";
            if (made != report().checks.end()) {
                check = *made;
            }
            if (check.outcome == Outcome::untested && design().checks.contains(check.name) &&
                report().doubts.empty() && report().faults.empty()) {
                report().doubts.push_back(
                    {0, fmt::format("The check '{}' is untested. {}", check.name, check.reason)});
            }
        }
        report().checks = std::move(all);
    }

    const Marker& marker_;
    Progress& progress_;
    Marked marked_;
    std::vector<Source> completed_;  ///< With the given classes that were left out.
    Path main_;
};

}  // namespace

Marked Marker::examine(const Submission& submission, Progress& progress) const {
    return Examination(*this, submission, progress).finish();
}

void Marker::add_up(Marked& marked, std::optional<double> out_of,
                    const std::set<std::string>& lost_by_class) const {
    if (out_of || playing.assignment.has_points()) {
        marked.mark = mark_of(marked.report, marked.verdict, playing.assignment,
                              {marked.decision, marked.lateness, out_of, lost_by_class});
    }
}

std::vector<CheckReport> Marker::checks() const {
    const Assignment& assignment = playing.assignment;
    std::vector<CheckReport> all;
    if (assignment.runs) {
        if (playing.plan.launch.words.empty() ||
            assignment.points.contains(std::string(build_check))) {
            all.push_back({std::string(build_check), std::string(build_claim)});
        }
        all.insert(all.end(), play_checks.begin(), play_checks.end());
        for (const Trial& trial : assignment.trials) {
            if (trial.has_own_check) {
                all.push_back({trial.name, trial.claim});
            }
        }
    }
    for (const CheckReport& check : design_checks()) {
        if (assignment.design.checks.contains(check.name)) {
            all.push_back(check);
        }
    }
    return all;
}

}  // namespace nimwalk::marking
