// The whole rules of one game of Nim: what a move may take, and who wins at the end.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/named.hpp"
#include "nim/rules/rule_set.hpp"

namespace nimwalk::nim {

constexpr NameTable<Last, 2> last_rules{{{"loses", Last::loses}, {"wins", Last::wins}}};

class Rules {
public:
    /// The classic game.
    Rules() : Rules("half") {}

    /// Receives the values of --take and --last. Throws a FieldRefusal for one that names no rule.
    explicit Rules(std::string_view take, std::string_view last = "loses");

    const RuleSet& set() const { return *set_; }
    Last last() const { return last_; }

    /// Returns the rule that each pile follows by itself. Throws a Refusal if the game has none.
    const TakeRule& take() const;

    /// Returns whether a move can ever split a pile.
    bool splits() const { return set_->take_rule() != nullptr && take().splits(); }

    /// Returns "loses" or "wins".
    std::string_view last_name() const { return name_in(last_rules, last_); }

    /// Returns the rules in two sentences.
    std::string describe() const;

    /// Throws a Refusal if the game is played with another number of piles.
    void require_piles(const Position& position) const;

    /// Returns whether the move is legal in the position.
    bool allows(const Position& position, Move move) const;

    /// Returns the position's moves, pile by pile. No offer is empty.
    std::vector<Offer> offers(const Position& position) const;

    /// Returns whether play stops here: no move is left, or only a last move that loses.
    bool is_over(const Position& position) const;

    /// Receives a position where play stops. Returns whether the player to move has won.
    bool mover_has_won(const Position& position) const;

private:
    std::shared_ptr<const RuleSet> set_;  ///< Never null, and never changes.
    Last last_;
};

}  // namespace nimwalk::nim
