// The answer key for single piles, worked out one row at a time so that it can be streamed.
#pragma once

#include <optional>
#include <string>

#include "base/numbers.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::nim {

constexpr Count max_table_rows = 100'000'000;

class Table {
public:
    struct Row {
        Pile pile;
        std::optional<bool> wins;     ///< Empty if that is out of reach.
        std::optional<Count> grundy;  ///< Empty if the game has none.
        std::optional<Cut> best;      ///< Empty if there is no move, or if it is out of reach.
    };

    /// Receives a solver, which must outlive the table, and the piles. Throws a Refusal if a
    /// Grundy value is out of reach. An outcome that is does not hold up the values.
    Table(Solver& solver, Range piles);

    /// Calls `visit(pile)` for each pile in turn, and reports progress.
    template <typename Visit>
    void for_each_pile(Visit visit) {
        constexpr Count rows_between_reports = 1024;
        const Count rows = piles_.high - piles_.low + 1;
        for (Count done = 0; done < rows; ++done) {
            if (done % rows_between_reports == 0) {
                solver_.effort().progress->report(
                    "Writing the table", static_cast<double>(done) / static_cast<double>(rows));
            }
            visit(piles_.low + done);
        }
    }

    Range piles() const { return piles_; }

    /// Returns why the last outcomes are missing, or "" if none is.
    const std::string& why_incomplete() const { return why_incomplete_; }

    /// Returns the pile's Grundy value, if the game has them. It is always that of the game in
    /// which the last move wins.
    std::optional<Count> grundy(Count pile) {
        return values_ != nullptr ? std::optional(values_->value(pile)) : std::nullopt;
    }

    /// In a game of two piles, returns the size that makes a lost position with this one. Such a
    /// game has no single piles, and so no wins() or row().
    std::optional<Count> partner(Count pile) const { return solver_.theory().partner(pile); }
    bool lists_pairs() const { return partner(0).has_value(); }

    /// Returns whether the player to move wins, under the rules' own ending. Throws a Refusal
    /// if that is out of reach.
    bool wins(Count pile) { return solver_.wins(Position::of(pile)); }

    /// Returns all of the above, and Smart's move.
    Row row(Count pile);

private:
    bool admits(Count pile);

    Solver& solver_;
    Range piles_;             ///< 1 to max_table_rows of them.
    GrundySequence* values_;  ///< Null if the game has none.
    Count first_unsolved_;  ///< The first pile whose outcome is out of reach, or one past the last.
    std::string why_incomplete_;
};

}  // namespace nimwalk::nim
