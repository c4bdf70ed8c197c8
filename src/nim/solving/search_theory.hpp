// Who wins when the last move loses and the quotient is out of reach: an exact search, down to the
// piles that the quotient does cover.
#pragma once

#include "nim/quotient/quotient_finder.hpp"
#include "nim/solving/game_tree.hpp"
#include "nim/solving/stand_ins.hpp"

namespace nimwalk::nim {

/// The limit for a rule that splits piles is on the marbles in all the piles that can still be
/// moved. It lies in this range, where the positions that might need a visit come to so many.
constexpr Range searched_marbles{60, 200};
constexpr double max_searched_splittings = 1.5e6;

/// The limit for a rule that does not: the positions that can follow.
constexpr Count max_searched_positions = 1'000'000;

class SearchTheory final : public Theory, private GameTree<bool> {
public:
    /// Receives a game that has a take_rule(), Grundy values that reach every pile that it will be
    /// asked about, and a finder that will have gone as far as it can.
    SearchTheory(const RuleSet& game, GrundySequence& values, QuotientFinder& quotients,
                 Progress& progress)
        : GameTree(game, progress),
          game_(game),
          rule_(*game.take_rule()),
          values_(values),
          quotients_(quotients) {}

    /// It must come before the other methods.
    void admit(const Position& position) override;

    bool is_lost(const Position& position) override { return value_of(position); }
    std::vector<Move> winning_moves(const Position& position, MoveQuota quota) override;
    Explanation explain(const Position& position, std::optional<Move> winning) override;

private:
    Count most_marbles() const;
    Position simplified(const Position& position) const override;
    const bool* known_at_once(const Position& position) const override;
    bool settles(const bool& lost) const override { return lost; }
    void order(const Position& position, std::vector<Move>& moves) const override;
    bool combine(const Node& node) override;

    const RuleSet& game_;
    const TakeRule& rule_;
    GrundySequence& values_;
    QuotientFinder& quotients_;
    // These three are set when a position is first admitted.
    std::optional<StandIns> stand_ins_;
    const Quotient* quotient_ = nullptr;
    Count most_marbles_ = 0;
};

}  // namespace nimwalk::nim
