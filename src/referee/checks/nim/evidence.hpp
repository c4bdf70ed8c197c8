// What several of Nim's checks ask of a reading, or say of it.
#pragma once

#include <fmt/format.h>

#include <string>

#include "referee/checks/nim/checks.hpp"

namespace nimwalk::referee {

std::string marbles_in_words(Marbles count);

/// Returns why a take is illegal, as a clause.
std::string breach_of(Marbles pile, Marbles take, const OnePile& rules);

/// Returns the game's slip, if it is of this kind and the reading believes in it; or else null.
const Slip* slip_of(const NimGame& game, Slip::Kind kind, const NimReading& reading);

/// Returns the first move with which the computer let a win go, or null.
const Play* missed_win_in(const NimGame& game, const OnePile& rules, std::size_t from_play = 0);

/// Returns the result for a feature that never appeared: missing, if nothing can have hidden it.
Result missing_feature(const NimReading& reading, const std::string& message,
                       const std::string& cause);

/// Returns the text of the first game that was played, if there is one.
std::string_view first_game_in(const NimReading& reading);

/// Returns how many play sets must lack a computer, when a coin chooses it, to rule out chance.
std::size_t sets_to_rule_out_a_coin();

/// Returns whether a game begins a play set whose computer was chosen afresh.
bool opens_fresh_set(const NimGame& game);

}  // namespace nimwalk::referee
