// Runs an assignment's trials on a program, and adds what they find to its report.
#pragma once

#include <functional>

#include "marking/code/stage.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

constexpr std::size_t games_a_trial_case = 30;
constexpr std::size_t runs_to_fail_by_itself = 3;

/// Has the referee play what a start starts, by the assignment's rules with these in their place.
/// It may throw a Refusal if they do not go together.
using GradeCase = std::function<referee::Report(const Start&, const RuleFlags&)>;

/// Returns why a trial does not apply to a program; empty if it does.
std::string why_left_out(const Trial& trial, const Program& program);

/// Returns a name for one case of a trial, for a replay code.
std::string case_name(const Trial& trial, std::size_t index);

/// Receives the report on the program's own main. A trial adds at most one fault to it, and breaks
/// at most one check. Throws referee::Unrepeatable.
void try_trial(const Trial& trial, const Program& program, Stage& stage, const GradeCase& grade,
               referee::Report& report, Progress& progress);

}  // namespace nimwalk::marking
