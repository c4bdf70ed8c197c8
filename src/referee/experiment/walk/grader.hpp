// Grades a walk program: runs it, and goes on while more games might settle a check.
#pragma once

#include "referee/experiment/budget.hpp"
#include "referee/infer/walk/exercise.hpp"

namespace nimwalk::referee {

/// Throws CannotStart, and whatever the listener throws.
Report grade_walk(const Plan& plan, const WalkExercise& exercise, Progress& progress);

}  // namespace nimwalk::referee
