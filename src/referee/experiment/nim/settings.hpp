// The numbers to give a Nim program that asks how its game is to be set up.
#pragma once

#include <string>
#include <vector>

#include "referee/experiment/nim/player.hpp"

namespace nimwalk::referee {

/// Returns the piles to choose among.
Range piles_allowed(const NimKnowledge& knowledge);

/// Receives what a question asks, and the pile to offer. Returns its answers, the likeliest first.
std::vector<std::string> numbers_for(Meaning topic, Marbles pile, Range piles,
                                     NimKnowledge& knowledge);

}  // namespace nimwalk::referee
