// Who wins when the last move loses, from the kinds of the piles in the game's misère quotient.
#pragma once

#include "nim/quotient/quotient_finder.hpp"
#include "nim/solving/theory.hpp"

namespace nimwalk::nim {

class QuotientTheory final : public Theory {
public:
    /// Receives a rule, and a finder that reaches every pile that it will be asked about.
    QuotientTheory(const TakeRule& rule, QuotientFinder& finder) : rule_(rule), finder_(finder) {}

    bool is_lost(const Position& position) override;
    std::vector<Move> winning_moves(const Position& position, MoveQuota quota) override;
    Explanation explain(const Position& position, std::optional<Move> winning) override;

private:
    std::vector<Cut> winning_cuts(const Quotient& quotient, Pile pile, Kind others,
                                  std::size_t most) const;

    const TakeRule& rule_;
    QuotientFinder& finder_;
};

}  // namespace nimwalk::nim
