// What the page is told about the walk. web/src/walk/types.ts declares the same shapes. Each
// function writes the members of an object that is already open.
#pragma once

#include <optional>

#include "base/json_writer.hpp"
#include "wasm/walk_match.hpp"

namespace nimwalk::page {

constexpr std::uint64_t simulated_games = 10'000;

/// Writes the board, its traps, the tokens and the latest steps.
void write_walk_state(const WalkMatch& match, JsonWriter& json);

/// Writes the solved figures and distribution. Given a seed, it also plays simulated_games games
/// and writes what they came to, or throws a Refusal if that cannot be done.
void write_walk_odds(const walk::Rules& rules, std::optional<std::uint64_t> seed,
                     Progress& progress, JsonWriter& json);

/// Writes each seat's chance of winning a game that is not over; none if they are out of reach.
void write_walk_chances(const walk::Game& game, Progress& progress, JsonWriter& json);

/// Writes the mean rounds left to a token that lands on each cell, counting its jump and its wait.
void write_walk_cells(const walk::Rules& rules, Progress& progress, JsonWriter& json);

}  // namespace nimwalk::page
