// Follows the piles through a run, and cuts it into games. This is the one place that decides
// where a game ends.
#pragma once

#include <span>
#include <vector>

#include "referee/infer/nim/exercise.hpp"
#include "referee/infer/nim/game.hpp"
#include "referee/infer/role_search.hpp"

namespace nimwalk::referee {

/// All that following needs besides the run.
struct NimContext {
    const NimExercise& exercise;
    const OnePile& rules;
    const Assumptions& assumptions;
};

struct FollowedRun {
    std::vector<NimGame>
        games;  ///< Never empty. Those between or after real games have no answers.
    Fitness fitness;
};

/// Receives a run's utterances from the opening of a game on. Returns the plays of each game; who
/// is who, and who won, are left to a later stage.
FollowedRun follow_nim(const Transcript& run, std::span<const Utterance> utterances,
                       const NimContext& context);

}  // namespace nimwalk::referee
