// Plays one run of a walk: through its questions, and one game.
#pragma once

#include "base/random.hpp"
#include "referee/experiment/menu_map.hpp"
#include "referee/infer/walk/recorder.hpp"

namespace nimwalk::referee {

/// All that the referee has found out about one program's questions so far.
struct WalkKnowledge {
    const WalkExercise& exercise;
    Random random;
    CueFinder finder{exercise.phrasebook, walk_numbers()};
    MenuMap menus{random, false};
};

/// Receives an empty transcript to write in. Throws as Conversation does.
void play_walk(const Budget& budget, WalkKnowledge& knowledge, Transcript& run);

}  // namespace nimwalk::referee
