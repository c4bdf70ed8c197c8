#include "nim/solving/solver.hpp"

#include <algorithm>
#include <tuple>

namespace nimwalk::nim {
namespace {

// The choice does not depend on the order of the piles, so the odds may sort them.
void keep_if_smaller(std::optional<Move>& best, Move move, const Position& position) {
    const std::vector<Pile>& piles = position.piles();
    if (!best || std::tie(move.cut.take, move.both, piles[best->pile]) <
                     std::tie(best->cut.take, best->both, piles[move.pile])) {
        best = move;
    }
}

}  // namespace

Solver::Solver(Rules rules, Effort effort)
    : rules_(std::move(rules)),
      effort_(effort),
      theory_(rules_.set().theory(rules_.last(), effort)) {}

WinningMoves Solver::winning_moves(const Position& position) {
    std::vector<Move> moves = theory_for(position).winning_moves(
        position, {max_winning_moves + 1, max_winning_moves + 1});
    const bool capped = moves.size() > max_winning_moves;
    moves.resize(std::min(moves.size(), max_winning_moves));
    return {moves, capped};
}

std::optional<Move> Solver::winning_move(const Position& position) {
    std::optional<Move> best;
    for (const Move move :
         theory_for(position).winning_moves(position, {1, position.piles().size()})) {
        keep_if_smaller(best, move, position);
    }
    return best;
}

Move Solver::stalling_move(const Position& position) const {
    std::optional<Move> best;
    for (const Offer& offer : rules_.offers(position)) {
        keep_if_smaller(best, offer.move_at(0), position);
    }
    return best.value();
}

Move Solver::best_move(const Position& position) {
    const std::optional<Move> winning = winning_move(position);
    return winning ? *winning : stalling_move(position);
}

GrundySequence& Solver::values_to(Count pile) {
    rules_.take();  // Only a game with such a rule has values.
    GrundySequence& values = *theory_->values();
    values.reach(pile, effort_);
    return values;
}

Theory& Solver::theory_for(const Position& position) {
    rules_.require_piles(position);
    return *theory_;
}

}  // namespace nimwalk::nim
