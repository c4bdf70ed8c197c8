// From a Nim program's recordings to its report, whether the referee made them or somebody pasted
// one. Nothing here or below it needs Linux.
#pragma once

#include <string_view>
#include <vector>

#include "referee/infer/nim/exercise.hpp"
#include "referee/report/judge.hpp"

namespace nimwalk::referee {

/// Returns the kinds that --pattern takes.
std::vector<PatternKind> nim_pattern_kinds();

Judgement judge_nim(const Recordings& recordings, const NimExercise& exercise);

/// Receives pasted text of any number of games, as any bytes, with "\n" for line endings.
/// Throws a Refusal for rules that split piles.
Report check_nim(std::string_view text, const NimExercise& exercise);

}  // namespace nimwalk::referee
