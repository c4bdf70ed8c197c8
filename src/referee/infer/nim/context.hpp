// All that reading a run of Nim needs besides the run.
#pragma once

#include "referee/infer/assumptions.hpp"
#include "referee/infer/nim/exercise.hpp"
#include "referee/infer/nim/one_pile.hpp"

namespace nimwalk::referee {

struct NimContext {
    const NimExercise& exercise;
    const OnePile& rules;
    const Assumptions& assumptions;

    /// Returns whether the program has any wording for the computer's take.
    bool announces_takes() const { return is_among(Meaning::take, assumptions.roles); }
};

}  // namespace nimwalk::referee
