// What simulated games came to.
#pragma once

#include <cstdint>
#include <vector>

#include "walk/simulation/histogram.hpp"

namespace nimwalk::walk {

struct Tally {
    Histogram token;                  ///< The first seat's token, walked to the end whoever wins.
    Histogram game;                   ///< The round in which the first token finished.
    std::vector<std::uint64_t> wins;  ///< By seat.
    std::uint64_t rolls = 0;          ///< Of every token.

    /// Adds all that another tally with as many seats has counted.
    void add(const Tally& other) {
        token.add(other.token);
        game.add(other.game);
        for (std::size_t seat = 0; seat < wins.size(); ++seat) {
            wins[seat] += other.wins[seat];
        }
        rolls += other.rolls;
    }
};

}  // namespace nimwalk::walk
