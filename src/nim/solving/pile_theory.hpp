// Who wins a game that is played pile by pile. Each question goes to the first theory that covers
// the position: the nim-sum, the misère quotient, or a search.
#pragma once

#include "nim/solving/nim_sum_theory.hpp"
#include "nim/solving/quotient_theory.hpp"
#include "nim/solving/search_theory.hpp"

namespace nimwalk::nim {

class PileTheory final : public Theory {
public:
    /// Receives a game that has a take_rule(), and must outlive the theory.
    PileTheory(const RuleSet& game, Last last, Effort effort);

    void admit(const Position& position) override { covering(position); }
    bool is_lost(const Position& position) override { return covering(position).is_lost(position); }
    std::vector<Move> winning_moves(const Position& position, MoveQuota quota) override {
        return covering(position).winning_moves(position, quota);
    }
    Explanation explain(const Position& position, std::optional<Move> winning) override {
        return covering(position).explain(position, winning);
    }
    GrundySequence* values() override { return values_.get(); }

private:
    Theory& covering(const Position& position);

    Last last_;
    Effort effort_;
    std::unique_ptr<GrundySequence> values_;
    QuotientFinder quotients_;
    NimSumTheory by_nim_sum_;
    QuotientTheory by_quotient_;
    SearchTheory by_search_;
};

}  // namespace nimwalk::nim
