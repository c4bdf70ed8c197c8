// Plays one run of a Nim program: through its menus, and through as many games as the plan asks.
#pragma once

#include <set>
#include <string>

#include "base/random.hpp"
#include "referee/experiment/menu_map.hpp"
#include "referee/experiment/nim/opponent.hpp"
#include "referee/infer/nim/reading.hpp"

namespace nimwalk::referee {

/// All that the referee has found out about one program so far.
struct NimKnowledge {
    const NimExercise& exercise;
    Random random;
    OnePile rules{exercise.rules};
    Opponent opponent{rules, random};
    MenuMap menus{random, exercise.always_smart};
    Recordings recordings{{exercise.phrasebook, nim_numbers()}};
    Assumptions assumptions;
    std::set<std::string> move_questions;  ///< The wordings that have asked for a move.
};

struct RunPlan {
    Purpose purpose = Purpose::legal_play;
    std::size_t number = 0;  ///< Of its first game, or of the probe. It decides the manner of play.
    std::size_t games = 1;
    bool waits_for_clock = false;  ///< Whether each game is to begin in a second of its own.
};

/// Returns how many games it began. Throws as Conversation does.
std::size_t play_nim(Budget& budget, NimKnowledge& knowledge, const RunPlan& plan);

}  // namespace nimwalk::referee
