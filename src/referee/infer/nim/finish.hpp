// Reads how a game came out: who won by the rules, who is said to have, and the scores shown.
#pragma once

#include <span>

#include "referee/infer/nim/context.hpp"
#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

/// Receives a game that was played, its setup, and the games before it in its run.
Finish finish_of(const FollowedGame& game, const Setup& setup, std::span<const NimGame> earlier,
                 const NimContext& context);

}  // namespace nimwalk::referee
