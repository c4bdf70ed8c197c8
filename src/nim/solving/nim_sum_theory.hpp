// Who wins, from the piles' Grundy values alone.
//
// If the last move wins, a position is lost when the exclusive-or of the values is 0 (Sprague and
// Grundy). If it loses and the rule is tame, the same holds, except that a position with no value
// above 1 is lost when the exclusive-or is 1 (Ferguson).
#pragma once

#include "nim/grundy/grundy_sequence.hpp"
#include "nim/rules/rule_set.hpp"
#include "nim/solving/theory.hpp"

namespace nimwalk::nim {

/// The values of some piles, as far as the two theorems care.
struct NimSum {
    Count sum = 0;              ///< Their exclusive-or.
    std::size_t above_one = 0;  ///< How many are 2 or more.
};

class NimSumTheory final : public Theory {
public:
    /// Receives a rule, and its values for every pile that it will be asked about.
    NimSumTheory(const TakeRule& rule, GrundySequence& values, Last last)
        : rule_(rule), values_(values), last_(last) {}
    bool is_lost(const Position& position) override;
    std::vector<Move> winning_moves(const Position& position, MoveQuota quota) override;
    Explanation explain(const Position& position, std::optional<Move> winning) override;

    /// Returns the value that one pile must be left at to win, given the sum of all the piles.
    Count target_for(Pile pile, NimSum all);

    NimSum sum_of(const Position& position);

private:
    Count losing_sum(std::size_t above_one) const {
        return last_ == Last::loses && above_one == 0 ? 1 : 0;
    }

    std::string explain_one_pile(const Position& position, std::optional<Move> winning) const;

    const TakeRule& rule_;
    GrundySequence& values_;
    Last last_;
};

}  // namespace nimwalk::nim
