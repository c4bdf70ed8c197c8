// The whole rules of one game of Nim: what a move may take, and who wins at the end.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "nim/rules/position.hpp"
#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

/// What befalls the player who makes the last move.
enum class Last { loses, wins };

/// Returns the names, in the order of the values.
std::vector<std::string> last_names();

class Rules {
public:
    /// The classic game.
    Rules() : Rules("half") {}

    /// Receives the values of --take and --last. Throws a FieldRefusal for one that names no rule.
    explicit Rules(std::string_view take, std::string_view last = "loses");

    const TakeRule& take() const { return *take_; }
    Last last() const { return last_; }

    /// Returns "loses" or "wins".
    std::string_view last_name() const { return last_ == Last::loses ? "loses" : "wins"; }

    /// Returns the rules in two sentences.
    std::string describe() const;

    /// Returns whether the move is legal in the position.
    bool allows(const Position& position, Move move) const;

    /// Returns the places of the piles that have a legal cut.
    std::vector<std::size_t> live_piles(const Position& position) const;

    /// Returns whether play stops here: no move is left, or only a last move that loses.
    bool is_over(const Position& position) const;

    /// Receives a position where play stops. Returns whether the player to move has won.
    bool mover_has_won(const Position& position) const;

private:
    std::shared_ptr<const TakeRule> take_;  ///< Never null, and never changes.
    Last last_;
};

}  // namespace nimwalk::nim
