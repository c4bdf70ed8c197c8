// Perfect play under one set of rules. Every answer is exact; a position that is out of reach gets
// a Refusal, from any of the methods, and never a guess.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "nim/grundy/grundy_sequence.hpp"
#include "nim/rules/rules.hpp"
#include "nim/solving/theory.hpp"

namespace nimwalk::nim {

constexpr std::size_t max_winning_moves = 1000;

struct WinningMoves {
    std::vector<Move> moves;  ///< Pile by pile, fewest marbles first; max_winning_moves at most.
    bool capped = false;      ///< Whether there are more.
};

class Solver {
public:
    explicit Solver(Rules rules, Effort effort = {});

    const Rules& rules() const { return rules_; }
    const Effort& effort() const { return effort_; }

    Theory& theory() { return *theory_; }

    /// Refuses a position that is out of reach. If it is not, neither is any that can follow it.
    void admit(const Position& position) { theory_for(position).admit(position); }

    /// Returns whether the player to move wins with perfect play.
    bool wins(const Position& position) { return !theory_for(position).is_lost(position); }

    WinningMoves winning_moves(const Position& position);

    /// Returns the winning move that takes fewest, from the largest pile; nothing if none wins.
    std::optional<Move> winning_move(const Position& position);

    /// Receives a position that has a move. Returns the winning move, or else the stalling move.
    Move best_move(const Position& position);

    /// Returns the Grundy values, made ready up to this pile. Refuses if the game has none.
    GrundySequence& values_to(Count pile);

private:
    /// Receives a position that has a move. Returns the move that takes fewest, from the largest
    /// pile, which gives the other player the most chances to slip.
    Move stalling_move(const Position& position) const;

    Theory& theory_for(const Position& position);

    Rules rules_;
    Effort effort_;
    std::unique_ptr<Theory> theory_;  ///< Never null.
};

}  // namespace nimwalk::nim
