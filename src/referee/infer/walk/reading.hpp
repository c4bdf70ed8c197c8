// One reading of all that a walk program printed: the only thing, besides the rules, that a check
// sees.
#pragma once

#include <vector>

#include "referee/infer/role_search.hpp"
#include "referee/infer/walk/exercise.hpp"
#include "referee/infer/walk/game.hpp"
#include "referee/infer/walk/recorder.hpp"

namespace nimwalk::referee {

struct WalkReading : Reading {
    const walk::Rules* rules = nullptr;
    const PrescribedWording* wording = nullptr;
    std::vector<WalkGame> games;
    std::vector<Scene> idle_runs;  ///< Those that ended by themselves, with no number and no map.
    Fitness fitness;
};

/// The rules must outlive the model.
RoleModel walk_role_model(const walk::Rules& rules);

/// The reading points into the recordings and the exercise.
WalkReading read_walk(const Recordings& recordings, const WalkExercise& exercise,
                      const Assumptions& assumptions);

}  // namespace nimwalk::referee
