// Where a token may be after each round, and with what chance. Chances are only ever added and
// multiplied here, so that the smallest are as accurate as the largest.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "walk/solving/flight.hpp"
#include "walk/solving/layer.hpp"
#include "walk/solving/reach.hpp"
#include "walk/solving/round.hpp"

namespace nimwalk::walk {

class Spread {
public:
    /// Receives rules of at most max_tabled_length cells, and their Reach. Starts at round 0. Given
    /// a Flight, it flies over plain cells, and every chance may be short by flown_error_bound.
    Spread(const Rules& rules, const Reach& reach, std::optional<Flight> flight);

    /// Has every token that is due roll once. Returns whether that completed a round.
    bool roll();

    /// Returns the latest whole round.
    const Round& round() const { return latest_; }

    /// Returns the work done so far: about one unit for each multiplication.
    std::uint64_t work() const { return work_; }

    /// Returns the work that a roll takes for each cell.
    static std::uint64_t work_per_cell(const Die& die);

private:
    struct Throw {
        Roll roll = 0;
        double chance = 0;
        bool again = false;
    };

    // Chance that sits out some rounds, on a wait or in flight.
    struct Delay {
        std::vector<CellChances> stretches;
        double chance = 0;
        double flying = 0;  ///< The part of it that is in flight.
    };

    void run_on();
    void roll_from(Layer::Span span);
    void roll_near_detour(std::uint32_t cell, double chance);
    void drop_faint_repeats();
    void end_round();
    void take_off();
    void delay(std::uint64_t until, CellChances stretch);

    MoveTable moves_;
    std::vector<Throw> throws_;
    std::vector<Throw> runs_;                  ///< Those that go forward and earn another roll.
    std::vector<std::uint32_t> near_detours_;  ///< Cells that may aim at one, lowest first.
    std::vector<Place> traps_;
    std::optional<Flight> flight_;
    double least_;  ///< Smaller chances are dropped.

    Layer rolling_;  ///< Tokens about to roll.
    Layer resting_;  ///< Tokens whose round is over.
    Layer again_;    ///< Tokens that have earned another roll. No cells, without --again.
    Layer rolled_;   ///< All that has rolled from each cell in this round. Likewise.
    std::map<std::uint64_t, Delay> delays_;  ///< By the last round that they sit out.

    std::uint64_t round_ = 0;  ///< The one being played.
    bool roll_is_round_;
    double rolls_ = 0;  ///< The mean made in it so far, unless every roll is a round.
    Round latest_{.walking = 0};
    std::uint64_t work_ = 0;
};

}  // namespace nimwalk::walk
