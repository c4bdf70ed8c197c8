#include "marking/marker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using referee::CheckReport;
using referee::Outcome;
using referee::Report;

/// One submission on its way to a mark.
class Marking {
public:
    Marking(const Marker& marker, const Submission& submission, Progress& progress)
        : marker_(marker), submission_(submission), progress_(progress) {}

    Marked finish() && {
        attempt([this] { read_sources(); });
        if (report().doubts.empty()) {
            attempt([this] { play(); });
        }
        if (!sources_.empty() && !assignment().design.checks.empty()) {
            attempt([this] { inspect_design(); });
        }
        list_untested_checks();
        report().notes.insert(report().notes.begin(), submission_.notes.begin(),
                              submission_.notes.end());
        marked_.student = submission_.student;
        marked_.strict = marker_.playing.strict;
        marked_.verdict = report().verdict(marker_.playing.strict);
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
    const Assignment& assignment() const { return marker_.playing.assignment; }
    Report& report() { return marked_.report; }
    bool has_command() const { return !marker_.playing.trial.launch.words.empty(); }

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

    void play() {
        Played played = marker_.playing.play(submission_, sources_, progress_);
        report() = std::move(played.report);
        main_ = played.main;
        marked_.was_recalled = played.was_recalled;
    }

    void inspect_design() {
        std::vector<Source> sources = sources_around(main_.empty() ? "." : main_, sources_);
        if (!std::all_of(sources.begin(), sources.end(), is_test)) {
            std::erase_if(sources, is_test);
        }
        marked_.classes = outline_of(sources, marker_.playing.confinement, progress_);
        check_design(assignment().design, sources, marked_.classes, report());
    }

    /// Every report of a run names the same checks, in the same order.
    void list_untested_checks() {
        std::vector<CheckReport> all;
        if (assignment().runs &&
            (!has_command() || assignment().points.contains(std::string(build_check)))) {
            all.push_back({std::string(build_check), std::string(build_claim)});
        }
        if (assignment().runs) {
            all.insert(all.end(), marker_.play_checks.begin(), marker_.play_checks.end());
            for (const Trial& trial : assignment().trials) {
                all.insert(all.end(), trial.has_own_check ? 1 : 0, {trial.name, trial.claim});
            }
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
