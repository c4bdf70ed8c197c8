// Reads how a game came out: who won by the rules, who is said to have, and the scores shown.
#pragma once

#include "referee/infer/nim/follower.hpp"

namespace nimwalk::referee {

/// Receives a followed game, and the names that the referee typed for its players.
void read_outcome(NimGame& game, const std::vector<const Name*>& typed, const NimContext& context);

}  // namespace nimwalk::referee
