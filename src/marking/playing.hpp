// Builds a submission in a scratch copy, and has the referee play it.
#pragma once

#include <functional>
#include <optional>

#include "marking/assignment/assignment.hpp"
#include "marking/code/program.hpp"
#include "marking/intake/download.hpp"
#include "marking/journal.hpp"
#include "referee/experiment/budget.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_programs_tried = 3;

/// Grades one program. It is called from several threads at once.
using Grade = std::function<referee::Report(const referee::Plan&, Progress&)>;

/// Returns the programs among the sources, the likeliest answer first. `named` outranks the
/// assignment's own main.
std::vector<Program> programs_for(const Assignment& assignment, const std::vector<Source>& sources,
                                  const std::string& named);

struct Played {
    referee::Report report;
    Path main;  ///< The file that was started from; empty if none was.
    bool was_recalled = false;
};

struct Playing {
    Assignment assignment;
    Grade grade;
    /// Returns the same with some rules replaced, for a trial. Throws a Refusal.
    std::function<Grade(const RuleFlags&)> grade_by;
    referee::Plan plan;                ///< With no command, each submission is built.
    std::optional<std::size_t> games;  ///< If not the usual number.
    bool strict = false;
    referee::Confinement confinement = referee::Confinement::none;
    Journal journal;

    /// Returns what came of it, from the journal if that has it. Throws a std::runtime_error for
    /// what is wrong with this machine or past a limit.
    Played play(const Submission& submission, const std::vector<Source>& sources,
                Progress& progress) const;

    /// Builds a submission, and shows one run of it again. Returns how the run ended, and whether
    /// it was the same as before. Throws a Refusal if it cannot be made.
    std::pair<referee::Reply, bool> replay(const referee::Replay& run, const Submission& submission,
                                           const std::vector<Source>& sources,
                                           const referee::Runner::Show& show,
                                           Progress& progress) const;
};

}  // namespace nimwalk::marking
