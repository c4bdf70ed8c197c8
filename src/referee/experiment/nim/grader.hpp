// Grades a Nim program: plays it, probes it, and goes on while more play might settle a check.
#pragma once

#include "referee/experiment/budget.hpp"
#include "referee/infer/nim/exercise.hpp"

namespace nimwalk::referee {

/// Throws CannotStart, a Refusal for rules that split piles, and whatever the listener throws.
Report grade_nim(const Plan& plan, const NimExercise& exercise, Progress& progress);

}  // namespace nimwalk::referee
