// What several of the walk's checks ask of a reading, or say of it.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "base/text.hpp"
#include "referee/checks/walk/checks.hpp"

namespace nimwalk::referee {

/// A departure, with its game.
struct Lapse {
    const WalkGame* game;
    const Departure* departure;
};

/// Returns the first departure of one kind in each game, as far as the reading believes in it.
std::vector<Lapse> lapses_in(const WalkReading& reading, Departure::Kind kind);

/// Returns the text of the first game, if there is one.
std::string_view first_walk_in(const WalkReading& reading);

/// Returns whether a fault of this kind would also spoil what a later check looks at.
bool is_masked_by(const WalkReading& reading, Departure::Kind kind);

/// Returns how many steps went past the last cell, and were not seen to go wrong.
std::size_t overshoots_in(const WalkReading& reading);

/// Returns the games that ended too soon. Some programs do not print the roll that wins.
std::vector<Lapse> early_ends_in(const WalkReading& reading, Departure::Kind kind);

/// Returns the fault of a game that ended too soon, with no cause.
Sighting early_end(const Lapse& lapse, walk::Cell length);

/// Returns "the player on cell 4", or the like.
std::string place_in_words(const Utterance& place);

/// Returns where a step leads, and what the program shows instead.
std::string misstep_in_words(const Departure& departure);

}  // namespace nimwalk::referee
