// Works out the odds of a match backwards from the end of the game, in decimals or in fractions.
#pragma once

#include <array>

#include "nim/analysis/odds.hpp"
#include "nim/analysis/window_sum.hpp"
#include "nim/play/casual_strategy.hpp"
#include "nim/solving/game_tree.hpp"

namespace nimwalk::nim {

/// The chance that the first computer wins from a position, by who is to move: first, second.
template <typename Number>
struct WinChances {
    std::array<Number, 2> by_mover{};

    WinChances operator+(const WinChances& more) const {
        return {{by_mover[0] + more.by_mover[0], by_mover[1] + more.by_mover[1]}};
    }
};

template <typename Number>
class OddsCalculator final : private GameTree<WinChances<Number>> {
public:
    /// Receives a match that has been admitted, and its solver. Both must outlive the calculator.
    OddsCalculator(const Match& match, Solver& solver)
        : Tree(solver.rules().set(), *solver.effort().progress),
          deal_(match.deal),
          solver_(solver),
          smart_shares_{smart_share(match.first), smart_share(match.second)} {}

    /// Returns the chance that the first computer wins, averaged over the deal.
    Number first_wins() {
        return is_lone_pile(deal_, solver_.rules()) ? first_wins_lone_pile(deal_.piles().front())
                                                    : first_wins_any_piles();
    }

private:
    using Value = WinChances<Number>;
    using Tree = GameTree<Value>;

    static Number number(Count count) { return Number(static_cast<double>(count)); }

    static Number smart_share(Skill skill) {
        if (skill == Skill::casual) {
            return number(CasualStrategy::smart_turns) / number(CasualStrategy::turns);
        }
        return number(skill == Skill::smart ? 1 : 0);
    }

    // Receives the sum of the chances after each move, and a way to get those after one move.
    template <typename After>
    Value blend(const Position& position, const Value& sum, Count moves, After after) {
        if (moves == 0) {
            const bool mover_won = solver_.rules().mover_has_won(position);
            return {{number(mover_won ? 1 : 0), number(mover_won ? 0 : 1)}};
        }
        const bool anyone_smart = smart_shares_[0] > 0 || smart_shares_[1] > 0;
        const Value best = anyone_smart ? after(solver_.best_move(position)) : Value();
        Value value;
        for (const std::size_t mover : {0U, 1U}) {
            const Number& share = smart_shares_[mover];
            value.by_mover[mover] = share * best.by_mover[1 - mover] +
                                    (1 - share) * sum.by_mover[1 - mover] / number(moves);
        }
        return value;
    }

    Value combine(const typename Tree::Node& node) override {
        Value sum;
        for (const Value* outcome : node.outcomes) {
            sum = sum + *outcome;
        }
        return blend(node.position, sum, node.moves.size(),
                     [&](Move move) { return this->value_of(node.position.after(move)); });
    }

    Number first_wins_any_piles() {
        const std::vector<Range>& ranges = deal_.piles();
        std::vector<Count> sizes = deal_.largest().sizes();
        Number total = 0;
        for (Count starts = 1;; ++starts) {
            total += this->value_of(Position(sizes)).by_mover[0];
            std::size_t place = 0;
            for (; place < sizes.size() && sizes[place] == ranges[place].low; ++place) {
                sizes[place] = ranges[place].high;
            }
            if (place == sizes.size()) {
                return total / number(starts);
            }
            --sizes[place];
        }
    }

    // With one pile the positions form a list, and a range of takes is a window on it.
    Number first_wins_lone_pile(Range sizes) {
        const TakeRule& rule = solver_.rules().take();
        std::vector<Value> values;
        WindowSum<Value> window(values);
        Number total = 0;
        for (Count size = 0; size <= sizes.high; ++size) {
            const Pile pile(size);
            const auto left = [size](Count take) { return static_cast<std::size_t>(size - take); };
            const Count moves = rule.count_cuts(pile);
            Value sum;
            if (moves > 0 && rule.takes_whole_range(pile)) {
                const Range takes = rule.take_limits(pile);
                sum = window.sum(left(takes.high), left(takes.low));
            } else {
                for (Count index = 0; index < moves; ++index) {
                    sum = sum + values[left(rule.cut_at(pile, index).take)];
                }
            }
            values.push_back(blend(Position::of(size), sum, moves,
                                   [&](Move move) { return values[left(move.cut.take)]; }));
            if (size >= sizes.low) {
                total += values.back().by_mover[0];
            }
            solver_.effort().progress->report(
                "Working out the odds",
                static_cast<double>(size) / static_cast<double>(sizes.high));
        }
        return total / number(sizes.high - sizes.low + 1);
    }

    const Deal& deal_;
    Solver& solver_;
    std::array<Number, 2> smart_shares_;  ///< How often each computer plays Smart's move: 0 to 1.
};

}  // namespace nimwalk::nim
