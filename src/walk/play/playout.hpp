// Plays a whole game, and makes sure that it stops: some boards trap a token, and others keep it
// walking for longer than anyone can wait.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "walk/play/game.hpp"
#include "walk/solving/reach.hpp"

namespace nimwalk::walk {

/// Every roll prints a map of the whole path, so a game to be watched has tight limits.
constexpr Cell max_played_length = 10'000;
constexpr std::uint64_t max_played_rolls = 100'000;  ///< For each player.

class Playout {
public:
    /// Throws a Refusal if the game cannot end, or its path is longer than max_played_length.
    explicit Playout(Rules rules, Progress& progress = Progress::silent());

    /// Rolls until the game stops, and returns it. Throws a Refusal if a game is expected to take
    /// more than max_played_rolls.
    Game by_chance(Chance& chance, Progress& progress = Progress::silent()) const;

    /// Plays these rolls until the game stops, and returns it. Throws a Refusal if they run out
    /// first, or if the die cannot show one of them.
    Game by_script(const std::vector<Roll>& rolls) const;

    /// Returns whether the game is over, has every token trapped, or has had max_played_rolls.
    bool has_stopped(const Game& game) const;

    /// Receives a game that has stopped but is not over. Returns a sentence that says why.
    std::string why_stopped(const Game& game) const;

private:
    bool is_trapped(const Game& game) const;

    Rules rules_;
    std::vector<Reach> reaches_;  ///< One for each of the board's starts.
};

}  // namespace nimwalk::walk
