// Takes one submission from its files to its mark: build, play, read the design, add up.
#pragma once

#include <functional>

#include "marking/journal.hpp"
#include "marking/marked.hpp"
#include "referee/experiment/budget.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_programs_tried = 3;

/// Grades one program. It is called from several threads at once.
using Grade = std::function<referee::Report(const referee::Trial&, Progress&)>;

struct Marker {
    Assignment assignment;
    Grade grade;
    std::vector<referee::CheckReport> play_checks;  ///< Those that `grade` makes, untested.
    referee::Trial trial;                           ///< With no command, each submission is built.
    bool strict = false;
    std::optional<double> out_of;
    referee::Confinement confinement = referee::Confinement::none;
    std::optional<Journal> journal;
    bool refuses_bad_command = false;  ///< Whether to throw CannotStart, rather than doubt.

    /// What goes wrong with a submission or with this machine becomes a doubt in its report. What
    /// the progress listener throws gets out, if it is no std::runtime_error.
    Marked mark(const Submission& submission, Progress& progress) const;
};

}  // namespace nimwalk::marking
