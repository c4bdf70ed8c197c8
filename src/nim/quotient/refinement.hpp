// A better guess at a quotient, from one that fails. A few sizes of pile are taken out of the old
// guess and counted instead, which tells more positions apart. Each new kind gets the outcome of
// its least position, and kinds that nothing tells apart are then merged.
#pragma once

#include "nim/quotient/budget.hpp"
#include "nim/quotient/quotient.hpp"

namespace nimwalk::nim {

/// Counts the piles of one size: exactly below `exact`, and from there on only as odd or even.
struct Counter {
    std::uint16_t pile = 0;
    std::uint32_t exact = 2;

    std::uint32_t states() const { return exact + 2; }
};

class Refinement {
public:
    /// The guess, the moves and the budget must outlive the refinement.
    Refinement(const Quotient& guess, std::vector<Counter> counters, const PileMoves& moves,
               Budget& budget);

    bool calls_lost(const PileList& piles) const { return lost_[state_of(piles)] != 0; }

    /// Returns the new guess. Throws QuotientOutOfReach if it is too large.
    Quotient merged() const;

private:
    /// A kind of the old guess, and above it each counter, as digits of a mixed radix.
    using State = std::uint32_t;

    struct Member {
        State state = 0;
        std::uint32_t rest = 0;  ///< The member that is this one without its largest pile.
        std::uint16_t pile = 0;  ///< That pile.
    };

    State times(State one, State other) const;
    State state_of(const PileList& piles, std::size_t skipped = SIZE_MAX) const;
    PileList piles_of(Member member) const;
    bool has_winning_move(const PileList& piles) const;
    std::vector<Kind> kinds_of_members() const;

    const Quotient& guess_;
    std::vector<Counter> counters_;
    const PileMoves& moves_;
    Budget& budget_;
    std::vector<State> of_pile_;
    std::vector<Member> members_;  ///< The least position of each state that has one, rising.
    std::vector<std::uint32_t> member_at_;  ///< By state.
    std::vector<std::uint8_t> lost_;        ///< By state.
    std::vector<State> generators_;         ///< The piles that lesser ones do not add up to.
};

}  // namespace nimwalk::nim
