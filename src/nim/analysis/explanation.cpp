#include "nim/analysis/explanation.hpp"

#include <fmt/format.h>

#include "nim/analysis/move_words.hpp"

namespace nimwalk::nim {
namespace {

std::string explain_ending(const Position& position, const Rules& rules) {
    return rules.offers(position).empty()
               ? fmt::format("No move is left: the other player made the last one, and so {}.",
                             rules.last_name())
               : "The only move is the last one, and it loses.";
}

}  // namespace

Explanation explain(const Position& position, Solver& solver) {
    solver.admit(position);
    if (solver.rules().is_over(position)) {
        return {explain_ending(position, solver.rules()), {}};
    }
    return solver.theory().explain(position, solver.winning_move(position));
}

std::string hint(const Position& position, Solver& solver) {
    const std::string move = describe_move(position, solver.best_move(position));
    return solver.wins(position)
               ? fmt::format("To win, {}.", move)
               : fmt::format("No move wins against perfect play; {} and hope for a slip.", move);
}

}  // namespace nimwalk::nim
