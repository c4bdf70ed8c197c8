// A move in words, for the terminal and the page alike.
#pragma once

#include <string>

#include "nim/rules/position.hpp"

namespace nimwalk::nim {

enum class Voice {
    advice,     ///< "take 4"
    news,       ///< "takes 4", to follow a name.
    classroom,  ///< "takes 4 marbles", the game's fixed wording.
};

/// Returns "take 4", "take 1 from pile 2 and split the rest into 2 and 5", and the like.
std::string describe_move(const Position& position, Move move, Voice voice = Voice::advice);

}  // namespace nimwalk::nim
