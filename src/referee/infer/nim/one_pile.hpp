// The rules and the solver, asked about one pile. A refereed program may print any number, even a
// negative one, so this takes them all and keeps the impossible ones away from the core.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nim/solving/solver.hpp"

namespace nimwalk::referee {

/// A number that a program printed or was given: a pile or a take, possible or not.
using Marbles = std::int64_t;

/// Play from a larger pile is checked for legality, but not for skill.
constexpr Marbles max_solved_pile = 100'000;

class OnePile {
public:
    /// Throws a Refusal for rules under which a pile can split.
    explicit OnePile(const nim::Rules& rules);

    bool allows(Marbles pile, Marbles take) const;

    /// Returns how many takes are legal.
    std::uint64_t choices(Marbles pile) const;

    /// Receives an index below choices(pile). Returns that legal take, smallest first.
    Marbles take_at(Marbles pile, std::uint64_t index) const;

    /// Receive a pile that has a legal take.
    Marbles fewest(Marbles pile) const { return take_at(pile, 0); }
    Marbles most(Marbles pile) const { return take_at(pile, choices(pile) - 1); }

    /// Returns whether play may stop here. It has stopped at an impossible pile.
    bool is_over(Marbles pile) const;

    /// Returns the piles that follow while neither player has a choice.
    std::vector<Marbles> forced_line(Marbles pile) const;

    /// Receives a pile at which play may stop. Returns whether the player to move has won.
    bool mover_has_won(Marbles pile) const;

    /// Returns a take that wins with perfect play, if there is one and the pile can be solved.
    std::optional<Marbles> winning_take(Marbles pile) const;

    /// Receives a legal take. Returns a winning one, if there was one and this was not.
    std::optional<Marbles> better_take(Marbles pile, Marbles take) const;

private:
    mutable nim::Solver solver_;  ///< It remembers what it has worked out.
};

}  // namespace nimwalk::referee
