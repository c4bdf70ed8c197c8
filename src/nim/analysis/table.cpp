#include "nim/analysis/table.hpp"

#include <fmt/format.h>

#include "nimwalk/errors.hpp"

namespace nimwalk::nim {
namespace {

GrundySequence* values_for_table(Solver& solver, Range piles) {
    if (piles.high < piles.low) {
        throw Refusal(fmt::format("--from {} is past --to {}; raise --to.", piles.low, piles.high));
    }
    if (piles.high - piles.low >= max_table_rows) {
        throw Refusal(fmt::format("A table has at most {} rows; lower --to or raise --from.",
                                  with_commas(max_table_rows)));
    }

    return solver.theory().values() != nullptr ? &solver.values_to(piles.high) : nullptr;
}

}  // namespace

Table::Table(Solver& solver, Range piles)
    : solver_(solver),
      piles_(piles),
      values_(values_for_table(solver, piles)),
      first_unsolved_(piles.high + 1) {
    for (Count low = piles.low; low < first_unsolved_ && !lists_pairs();) {
        const Count middle = low + (first_unsolved_ - low) / 2;
        if (admits(middle)) {
            low = middle + 1;
        } else {
            first_unsolved_ = middle;
        }
    }
}

bool Table::admits(Count pile) {
    try {
        solver_.admit(Position::of(pile));
        return true;
    } catch (const Refusal& refusal) {
        why_incomplete_ = fmt::format("The outcomes from pile {} on are left out. {}",
                                      with_commas(pile), refusal.what());
        return false;
    }
}

Table::Row Table::row(Count pile) {
    const Position position = Position::of(pile);
    Row row{Pile(pile), true, grundy(pile), std::nullopt};
    if (pile >= first_unsolved_) {
        row.wins.reset();
    } else if (const auto move = solver_.winning_move(position)) {
        row.best = move->cut;
    } else if (const std::vector<Offer> offers = solver_.rules().offers(position);
               !offers.empty()) {
        row.wins = false;
        row.best = offers.front().move_at(0).cut;
    } else {
        row.wins = solver_.rules().mover_has_won(position);
    }
    return row;
}

}  // namespace nimwalk::nim
