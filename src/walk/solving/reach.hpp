// What is possible on a board, as against what is likely: whether the game can end, where a token
// can be trapped, and the quickest way home. No decimal is involved, so these answers are certain.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "walk/solving/search.hpp"

namespace nimwalk::walk {

/// The most moves (cells times faces) that a search of the board may try.
constexpr std::uint64_t max_searched_moves = 2'500'000'000;

/// The longest path with a face below 0, on which no cell can be leapt over.
constexpr Cell max_backward_length = 100'000;

/// The longest plain path whose traps are all listed even if the game cannot end.
constexpr Cell max_all_traps_length = 1'000'000;

/// One roll, several times running.
struct Run {
    Roll roll = 0;
    std::uint64_t times = 1;

    bool operator==(const Run&) const = default;
};

class Reach {
public:
    /// Searches the board. Throws a Refusal if a round can go on for ever, or if the board is past
    /// one of the limits above or those of MoveTable. A path with neither jumps nor house rules may
    /// be of any length.
    explicit Reach(const Rules& rules, Progress& progress = Progress::silent());

    /// Returns whether some rolls take a token from this place to the last cell.
    bool can_finish_from(Place place) const { return hopeful_[in_model(place)]; }

    bool can_finish() const { return shortest_.has_value(); }

    /// Returns the places that a token can come to and never finish from, lowest first.
    const std::vector<Place>& traps() const { return traps_; }

    /// Returns the cells of those, if a token with nothing to remember is trapped there too.
    std::vector<Cell> trap_cells() const;

    /// Returns false if the traps are too many to list, so that traps() holds just the start.
    bool lists_every_trap() const { return can_finish() || !skips_cells_; }

    /// Returns the fewest rounds in which a token can finish, if it can.
    std::optional<std::uint64_t> shortest() const { return shortest_; }

    /// Returns the rolls of one such game.
    const std::vector<Run>& shortest_rolls() const { return shortest_rolls_; }

private:
    std::uint64_t rolls_skipped(Cell cell) const;
    std::uint32_t in_model(Cell cell) const;
    void search(const Rules& rules, Cell far, Progress& progress);
    void trace_shortest(const MoveTable& moves, Cell start, const std::vector<Route>& routes);

    // The search runs on a model of the board: the board itself, or the end of a long plain path.
    unsigned memories_;
    Place length_;
    Cell stride_;   ///< The die's highest face, or 1.
    Cell far_ = 0;  ///< Cells further than this from the end repeat, every stride_ cells.
    Cell model_length_ = 0;
    bool skips_cells_ = false;   ///< Whether the start lies before the model.
    std::vector<bool> hopeful_;  ///< Whether each cell of the model can finish.
    std::vector<Place> traps_;
    std::optional<std::uint64_t> shortest_;
    std::vector<Run> shortest_rolls_;
};

}  // namespace nimwalk::walk
