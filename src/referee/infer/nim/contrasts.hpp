// What words mean is also known by contrast: they follow one kind of move, and never another.
#pragma once

#include <vector>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

/// Marks each illegal take whose reply holds words that never follow a legal one.
void find_refusals(std::vector<NimGame>& games);

/// Where the computer's wins are named rightly, words that follow only the player's wins name the
/// player; and the other way about.
void find_results(std::vector<NimGame>& games);

}  // namespace nimwalk::referee
