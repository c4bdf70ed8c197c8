// One game of the walk. It is its rules and its rolls, so it can be replayed from those alone.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/chance.hpp"
#include "walk/play/standing.hpp"

namespace nimwalk::walk {

class Game {
public:
    /// Puts every player's token on its start.
    explicit Game(Rules rules) : rules_(std::move(rules)), standing_(rules_) {}

    const Rules& rules() const { return rules_; }

    /// Returns the rolls so far, in order.
    const std::vector<Roll>& rolls() const { return rolls_; }

    /// Returns where each seat's token is. Seats count from 0.
    std::vector<Cell> positions() const;

    const Standing& standing() const { return standing_; }

    /// Returns the seat that rolls next.
    unsigned seat_to_move() const { return standing_.seat_to_move(); }

    /// Returns how many rounds have begun. In a round, each seat that is not waiting has its turn.
    std::uint64_t rounds() const { return rounds_; }

    /// Returns the round that the next roll belongs to.
    std::uint64_t next_round() const { return standing_.next_round(); }

    /// Returns the first seat to reach the last cell, if one has.
    std::optional<unsigned> winner() const { return standing_.seat_on(rules_.board().length()); }

    bool is_over() const { return winner().has_value(); }

    /// Moves the next token by this roll, and returns what happened. Throws a Refusal, and changes
    /// nothing, if the game is over or the die cannot show the roll.
    Step play(Roll roll);

    /// Rolls the die, and plays that roll.
    Step play(Chance& chance) { return play(rules_.die().roll(chance)); }

private:
    Rules rules_;
    std::vector<Roll> rolls_;

    // These follow from the rolls.
    Standing standing_;
    std::uint64_t rounds_ = 0;
};

}  // namespace nimwalk::walk
