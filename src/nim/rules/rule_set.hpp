// Which moves a whole position allows, and the theory that says who wins it: all that --take
// chooses. In most games each pile follows one TakeRule by itself; in the others, it does not.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nim/rules/position.hpp"
#include "nim/rules/take_rule.hpp"
#include "nim/solving/theory.hpp"

namespace nimwalk::nim {

/// What befalls the player who makes the last move.
enum class Last { loses, wins };

/// The moves in one pile, or in both at once: the cuts that a rule allows of so many marbles.
struct Offer {
    std::size_t pile = 0;
    bool both = false;
    const TakeRule* rule = nullptr;
    Pile marbles{0};

    /// Returns the offer to take any number up to `most`.
    static Offer up_to(Count most, std::size_t pile, bool both = false);

    Count count() const { return rule->count_cuts(marbles); }
    Move move_of(Cut cut) const { return {pile, cut, both}; }

    /// Receives an index below count(). Returns that move, counting in Cut's order.
    Move move_at(Count index) const { return move_of(rule->cut_at(marbles, index)); }
};

class RuleSet {
public:
    virtual ~RuleSet() = default;

    /// Returns the game as --take spells it.
    virtual std::string name() const = 0;

    /// Returns the words that follow "A move".
    virtual std::string describe() const = 0;

    /// Returns how many piles the game has, if that is fixed.
    virtual std::optional<std::size_t> pile_count() const { return std::nullopt; }

    /// Returns the rule that each pile follows by itself, or null if there is none.
    virtual const TakeRule* take_rule() const { return nullptr; }

    /// Returns the position's moves, pile by pile. An offer may be empty.
    virtual std::vector<Offer> offers(const Position& position) const = 0;

    /// Returns the position without what has no bearing on the rest of the game.
    virtual Position simplified(const Position& position) const = 0;

    /// Returns a bound on the number of simplified positions that can follow this one.
    virtual double count_positions(const Position& position) const = 0;

    /// Returns the game's theory, which must not outlive the rule set.
    virtual std::unique_ptr<Theory> theory(Last last, Effort effort) const = 0;
};

}  // namespace nimwalk::nim
