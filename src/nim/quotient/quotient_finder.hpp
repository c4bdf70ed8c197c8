// Works out a rule's quotient pile by pile, by Plambeck and Siegel's method. Most piles are of a
// kind that is known already. For any other, a guess is mended until it is proved right.
#pragma once

#include <deque>
#include <optional>

#include "nim/grundy/grundy_sequence.hpp"
#include "nim/quotient/verifier.hpp"
#include "nim/rules/position.hpp"
#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

class QuotientFinder {
public:
    /// Receives the rule, and its Grundy values for their periodicity theorem, which holds for
    /// kinds too. Both, and the listener, must outlive the finder.
    QuotientFinder(const TakeRule& rule, const GrundySequence& values, Progress& progress);

    /// Returns the quotient that is proved for any number of piles up to this size, or null if that
    /// is out of reach. It stays valid, and does not depend on what was asked before.
    const Quotient* reach(Count pile);

    /// Returns the largest pile worked out so far. Any past it repeat, or have not been reached.
    Count last_pile() const { return stages_.back().of_pile.size() - 1; }

    /// Returns the period of the piles' kinds, if it has been proved.
    const std::optional<Period>& period() const { return period_; }

    /// Receives what reach() returned, and piles no larger than it was given.
    Kind kind_of(const Quotient& quotient, Count pile) const {
        if (pile >= quotient.of_pile.size()) {
            pile = period_.value().start + (pile - period_->start) % period_->length;
        }
        return quotient.of_pile[static_cast<std::size_t>(pile)];
    }
    Kind kind_of(const Quotient& quotient, const Position& position) const;

private:
    void add_pile();
    void grow(std::uint16_t pile);
    Quotient mended(const Quotient& guess, const PileList& failure);

    const TakeRule& rule_;
    const GrundySequence& values_;
    Budget budget_;
    PileMoves moves_{{}};
    std::deque<Quotient> stages_{1};    ///< Each holds for more piles than the one before.
    std::optional<Verifier> verifier_;  ///< Of the last stage; empty once work has stopped.
    std::optional<Period> period_;
};

}  // namespace nimwalk::nim
