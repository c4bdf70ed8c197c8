// Everything that makes one walk differ from another, as a value that is valid from construction.
#pragma once

#include <string>
#include <vector>

#include "walk/rules/board.hpp"
#include "walk/rules/die.hpp"
#include "walk/rules/house_rule.hpp"

namespace nimwalk::walk {

constexpr unsigned max_players = 26;

/// A token's cell and memory as one number, for tables. Without a memory, it is the cell.
using Place = std::uint64_t;

class Rules {
public:
    /// Makes the classroom game: 10 cells, a die of 1..3, the bounce and one player.
    Rules() : Rules(Board(), Die::range(1, 3)) {}

    /// Receives 1 to max_players players, and the faces of the die after which a token rolls again.
    /// The board has one start, or one for each player. Throws a FieldRefusal otherwise.
    Rules(Board board, Die die, unsigned players = 1, FaceSet again = {});

    /// Adds a house rule under the name of its flag. It amends a step after those added before.
    void add(std::string name, std::shared_ptr<const HouseRule> rule);

    const Board& board() const { return board_; }
    const Die& die() const { return die_; }
    unsigned players() const { return players_; }
    const FaceSet& again() const { return again_; }

    /// Returns the house rule of this name, or null.
    const HouseRule* house_rule(std::string_view name) const;

    /// Receives a token before the last cell, and a roll. Returns where it leads, and the rounds
    /// spent.
    Step step(Token token, Roll roll) const;

    /// The same, for the first seat's token with nothing to remember.
    Step step(Cell from, Roll roll) const { return step(Token{from}, roll); }

    /// Returns what becomes of a token whose walking ends on this cell, 1 or more.
    Step landing_on(Cell cell) const;

    /// Returns the cells whose wait can never happen, as a jump always takes the token away.
    std::vector<Cell> idle_waits() const;

    /// Returns the rounds that a roll spends, unless it halts: 0 or 1.
    unsigned usual_rounds(Roll roll) const { return again_.contains(roll) ? 0 : 1; }

    /// Returns whether a roll does the same from any cell, until it meets a jump, a wait or an end.
    bool is_regular() const;

    bool may_roll_again() const { return !again_.empty() || !is_regular(); }

    /// Returns whether every roll is sure to be one round.
    bool roll_is_round() const { return !may_roll_again() && board_.waits().empty(); }

    /// Returns whether it is not, or there is a face below 0.
    bool has_special_rolls() const { return !roll_is_round() || die_.walks_backward(); }

    /// Returns how many places each cell has.
    unsigned memories() const { return memories_; }
    Place place_of(Token token) const { return token.cell * memories_ + token.memory; }
    Place last_place() const { return place_of({board_.length()}); }

    /// Returns the followed seat's token at a place.
    Token token_at(Place place) const;

    Token token_at_start(unsigned seat) const { return {board_.start(seat), seat}; }

    /// Returns the token that the figures of "one token" are about: the first seat's, at its start.
    Token followed() const { return followed_; }

    /// Returns the same rules, with another token followed.
    Rules following(Token token) const;

    Rules without_jump(Cell from) const;

    /// Returns the rules in which tokens go the same ways, but every roll is one round.
    Rules counting_rolls() const;

    /// Returns the rules as a few sentences, on one line.
    std::string in_words() const;

private:
    struct NamedRule {
        std::string name;
        std::shared_ptr<const HouseRule> rule;
    };

    Board board_;
    Die die_;
    unsigned players_;
    FaceSet again_;
    std::vector<NamedRule> house_rules_;
    unsigned memories_ = 1;  ///< The product of theirs.
    Token followed_;
    bool counts_rolls_ = false;
};

}  // namespace nimwalk::walk
