// Follows the piles through a run, and cuts it into games. This is the one place that decides
// where a game ends.
#pragma once

#include <span>
#include <vector>

#include "referee/infer/nim/context.hpp"
#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

/// Receives a run's utterances from the opening of a game on. Returns one game or more; those
/// between or after real games have no answers.
std::vector<FollowedGame> follow_nim(const Transcript& run, std::span<const Utterance> utterances,
                                     const NimContext& context);

}  // namespace nimwalk::referee
