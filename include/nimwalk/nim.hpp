// Nim under any usual rule: its moves, its computer players and its exact solution.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nimwalk/errors.hpp"

namespace nimwalk {

/// One set of rules. Any method throws a Refusal for bad input or for an answer that is out of
/// reach. An object remembers what it has worked out, so each thread needs its own.
/// `last_take` is what the move before took, or 0 at the start; only "fibonacci" depends on it.
class Nim {
public:
    /// The size of each pile.
    using Piles = std::vector<std::uint64_t>;

    struct Move {
        std::size_t pile = 0;     ///< Which pile, counted from 0.
        std::uint64_t take = 0;   ///< Marbles removed.
        std::uint64_t split = 0;  ///< The smaller part if the rest is split in two; otherwise 0.
        bool both = false;  ///< In "wythoff": whether it takes from both piles. `pile` is then 0.
    };

    struct Solution {
        bool wins = false;                ///< For the player to move.
        std::vector<Move> winning_moves;  ///< The first 1,000 at most.
        bool capped = false;              ///< Whether there are more.
        std::string reason;
    };

    struct Period {
        std::uint64_t length = 0;
        std::uint64_t starts_at = 0;
    };

    /// Receives the values of --take and --last, and the seed for the computers' random moves.
    explicit Nim(std::string_view take = "half", std::string_view last = "loses",
                 std::uint64_t seed = 0);
    Nim(Nim&& other) noexcept;
    Nim& operator=(Nim&& other) noexcept;
    ~Nim();

    bool allows(const Piles& piles, Move move, std::uint64_t last_take = 0) const;

    /// Returns the piles after a legal move. An emptied pile stays, as 0.
    Piles after(const Piles& piles, Move move, std::uint64_t last_take = 0) const;

    /// Returns whether play stops: no move is left, or only a last move that loses. solve() then
    /// says who has won.
    bool is_over(const Piles& piles, std::uint64_t last_take = 0) const;

    /// Receives "novice", "casual" or "smart". Returns that computer's move.
    Move computer_move(const Piles& piles, std::string_view skill, std::uint64_t last_take = 0);

    Solution solve(const Piles& piles, std::uint64_t last_take = 0);

    /// Returns a pile's Grundy value, in the game where the last move wins.
    std::uint64_t grundy(std::uint64_t pile);

    /// Returns the least period of the Grundy values, if a few seconds' work proves one.
    std::optional<Period> period();

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace nimwalk
