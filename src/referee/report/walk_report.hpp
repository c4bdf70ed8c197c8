// From a walk program's transcripts to its report, whether the referee made them or somebody pasted
// one. Nothing here or below it needs Linux.
#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "referee/infer/walk/exercise.hpp"
#include "referee/report/judge.hpp"

namespace nimwalk::referee {

/// Returns the kinds that --pattern takes.
std::vector<PatternKind> walk_pattern_kinds();

Judgement judge_walk(const std::deque<Transcript>& runs, const WalkExercise& exercise);

/// Receives pasted text of any number of games, as any bytes, with "\n" for line endings.
Report check_walk(std::string_view text, const WalkExercise& exercise);

}  // namespace nimwalk::referee
