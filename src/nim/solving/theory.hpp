// One way of knowing who wins: a theorem, or a search.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nim/grundy/grundy_sequence.hpp"
#include "nim/rules/position.hpp"

namespace nimwalk::nim {

struct Explanation {
    std::string reason;                ///< One paragraph.
    std::vector<std::string> columns;  ///< The binary table that it speaks of, if any, by line.
};

/// How many winning moves are wanted. Both are 1 or more.
struct MoveQuota {
    std::size_t per_pile = 1;
    std::size_t in_all = 1;
};

class Theory {
public:
    virtual ~Theory() = default;

    /// Throws a Refusal, which says what would work, if the position is out of reach. If it is
    /// not, neither is any that can follow it.
    virtual void admit(const Position& /*position*/) {}

    /// Returns whether the player to move loses against perfect play.
    virtual bool is_lost(const Position& position) = 0;

    /// Returns the first moves that leave a lost position, pile by pile, in Cut's order. A
    /// game that never has many may return them all.
    virtual std::vector<Move> winning_moves(const Position& position, MoveQuota quota) = 0;

    /// Receives a position that play goes on from, and its best winning move if it has one. Returns
    /// why the player to move wins or loses, in words that a student can follow.
    virtual Explanation explain(const Position& position, std::optional<Move> winning) = 0;

    /// Returns the Grundy values, if the game's piles have them.
    virtual GrundySequence* values() { return nullptr; }

    /// In a game of two piles, returns the one size that makes a lost position with this one.
    virtual std::optional<Count> partner(Count /*pile*/) const { return std::nullopt; }
};

/// Gathers winning moves within a quota. `cuts_of(place, most)` returns those of one pile.
template <typename CutsOf>
std::vector<Move> gather_moves(const Position& position, MoveQuota quota, CutsOf cuts_of) {
    std::vector<Move> moves;
    for (std::size_t place = 0; place < position.piles().size(); ++place) {
        const std::size_t room = quota.in_all - moves.size();
        if (room == 0) {
            break;
        }
        for (const Cut cut : cuts_of(place, room < quota.per_pile ? room : quota.per_pile)) {
            moves.push_back({place, cut});
        }
    }
    return moves;
}

}  // namespace nimwalk::nim
