// Rules::step, asked once and remembered, for work that makes millions of moves.
#pragma once

#include <cstdint>
#include <vector>

#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

/// The longest path that is ever laid out in memory cell by cell.
constexpr Cell max_tabled_length = 10'000'000;

/// The most moves (places times faces) of rules that are not regular.
constexpr std::uint64_t max_listed_moves = 2'000'000;

/// Calls a move's cell plus its roll its aim. Under regular rules, where a token rests depends on
/// the aim alone, unless the token stays. Under others, every move is listed, there are no landings
/// or detours, and each "cell" here is a Place.
class MoveTable {
public:
    /// What a roll comes to.
    struct Move {
        std::uint32_t cell = 0;
        std::uint32_t rounds = 1;
    };

    /// What comes of an aim.
    struct Landing {
        std::uint32_t cell : 24;
        std::uint32_t rounds : 7;  ///< If the token halts; else 0, and the face decides.
        std::uint32_t stays : 1;   ///< If 1, the other two mean nothing.
    };

    /// Receives rules within those limits.
    explicit MoveTable(const Rules& rules);

    /// Receives a cell before the last, and a face of the die.
    Move after(std::uint32_t from, Roll roll) const {
        if (!is_regular()) {
            return listed_[from * die_.faces().size() +
                           columns_[static_cast<std::size_t>(roll - lowest_)]];
        }
        const Landing there = landing(from + roll);
        if (Board::is_idle(from, roll) || there.stays != 0) {
            return {from, usual_rounds(roll)};
        }
        return {there.cell, there.rounds > 0 ? there.rounds : usual_rounds(roll)};
    }

    /// Receives an aim of a roll of the die.
    Landing landing(Roll aim) const { return landings_[static_cast<std::size_t>(aim - lowest_)]; }

    /// Receives a face of the die. Returns what Rules::usual_rounds does.
    std::uint32_t usual_rounds(Roll roll) const {
        return usual_rounds_[static_cast<std::size_t>(roll - lowest_)];
    }

    /// Returns the aims at which a token does anything but come to rest and go on as usual: jumps,
    /// waits, the last cell and both ends' overshoots. The lowest comes first.
    const std::vector<Roll>& detours() const { return detours_; }

    bool is_regular() const { return columns_.empty(); }
    const Die& die() const { return die_; }
    std::uint32_t last() const { return last_; }

private:
    void tabulate_aims(const Rules& rules);
    void list_moves(const Rules& rules);

    Die die_;
    std::uint32_t last_;
    Roll lowest_;                             ///< The lowest face, or 0 if that is lower.
    std::vector<Landing> landings_;           ///< By aim, from lowest_.
    std::vector<std::uint8_t> usual_rounds_;  ///< By roll, from lowest_.
    std::vector<Roll> detours_;
    std::vector<Move> listed_;            ///< By place, then face.
    std::vector<std::uint16_t> columns_;  ///< Which face each roll is, from lowest_.
};

}  // namespace nimwalk::walk
