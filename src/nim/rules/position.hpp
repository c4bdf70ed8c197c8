// The piles on the table, and a move among them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "nim/rules/pile.hpp"

namespace nimwalk::nim {

/// The most piles that a game may start with.
constexpr std::size_t max_piles = 10'000;

struct Move {
    std::size_t pile = 0;  ///< The pile's place in the position, from 0.
    Cut cut;
    bool both = false;  ///< Whether the next pile loses as many marbles too.

    bool operator==(const Move&) const = default;
};

class Position {
public:
    /// Receives the size of each pile, left to right, and what the move before took.
    explicit Position(const std::vector<Count>& sizes, Count last_take = 0);
    explicit Position(std::vector<Pile> piles) : piles_(std::move(piles)) {}

    /// Returns a position of one pile.
    static Position of(Count size) { return Position(std::vector{Pile(size)}); }

    const std::vector<Pile>& piles() const { return piles_; }
    std::vector<Count> sizes() const;

    /// Returns the size of the largest pile, or 0 if there is none.
    Count largest() const;

    /// Returns the marbles in all the piles, or max_pile if there are more.
    Count marbles() const;

    /// Returns what the move before took, which some games depend on; 0 at the start.
    Count last_take() const { return last_take_; }

    /// Returns the position after a move, legal or not. An emptied pile keeps its place, so that
    /// piles keep their numbers; a part split off stands just before the rest of its pile.
    Position after(Move move) const;

    /// Returns the sizes as "3, 4, 5".
    std::string to_string() const;

private:
    std::vector<Pile> piles_;  ///< Any number of piles, empty ones included.
    Count last_take_ = 0;
};

}  // namespace nimwalk::nim
