// Reduces a walk program's runs to what they say: their words and numbers, maps and draws.
#pragma once

#include <deque>
#include <vector>

#include "referee/infer/walk/exercise.hpp"
#include "referee/text/recording.hpp"

namespace nimwalk::referee {

/// Where the rolls are to be found.
enum class Rolls { printed, drawn };

/// Returns what a number can be in the walk.
std::vector<Meaning> walk_numbers();

/// The exercise must outlive the recordings. For drawn rolls, they leave out each run whose draws
/// do not tell its rolls.
Recordings record_walks(const std::deque<Transcript>& runs, const WalkExercise& exercise,
                        Rolls rolls = Rolls::printed);

}  // namespace nimwalk::referee
