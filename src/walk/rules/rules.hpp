// Everything that makes one walk differ from another, as a value that is valid from construction.
#pragma once

#include <set>
#include <string>

#include "walk/rules/board.hpp"
#include "walk/rules/die.hpp"

namespace nimwalk::walk {

constexpr unsigned max_players = 26;

class Rules {
public:
    /// Makes the classroom game: 10 cells, a die of 1..3, the bounce and one player.
    Rules() : Rules(Board(), Die::range(1, 3)) {}

    /// Receives 1 to max_players players, and the faces of the die after which a token rolls again.
    /// Throws a FieldRefusal otherwise.
    Rules(Board board, Die die, unsigned players = 1, std::set<Roll> again = {});

    const Board& board() const { return board_; }
    const Die& die() const { return die_; }
    unsigned players() const { return players_; }
    const std::set<Roll>& again() const { return again_; }

    /// Receives a cell before the last, and a roll. Returns where it leads, and the rounds spent.
    Step step(Cell from, Roll roll) const;

    /// Returns the rounds that a roll spends, unless it halts: 0 or 1.
    unsigned usual_rounds(Roll roll) const { return again_.contains(roll) ? 0 : 1; }

    /// Returns whether every roll is one round, as it is without --again and --wait.
    bool roll_is_round() const { return again_.empty() && board_.waits().empty(); }

    /// Returns whether there is --again, --wait or a face below 0.
    bool has_house_rules() const { return !roll_is_round() || die_.walks_backward(); }

    /// Returns the rules in which tokens go the same ways, but every roll is one round.
    Rules counting_rolls() const;

    /// Returns the rules as a few sentences, on one line.
    std::string in_words() const;

private:
    Board board_;
    Die die_;
    unsigned players_;
    std::set<Roll> again_;
};

}  // namespace nimwalk::walk
