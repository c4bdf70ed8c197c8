// What several of the walk's checks ask of a reading, or say of it.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "base/text.hpp"
#include "referee/checks/walk/checks.hpp"

namespace nimwalk::referee {

/// Returns the games that depart from the rules in one way, as far as the reading believes it.
std::vector<const WalkGame*> games_departing(const WalkReading& reading, Departure::Kind kind);

/// Returns whether a fault of this kind would also spoil what a later check looks at.
bool is_masked_by(const WalkReading& reading, Departure::Kind kind);

/// Returns how many steps went past the last cell.
std::size_t overshoots_in(const WalkReading& reading);

/// Returns "the player on cell 4", or the like.
std::string place_in_words(const Utterance& place);

/// Returns where a step leads, and what the program shows instead.
std::string misstep_in_words(const Departure& departure);

}  // namespace nimwalk::referee
