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

namespace nimwalk::walk {

class Spread {
public:
    /// Receives rules of at most max_tabled_length cells, and their Reach. Starts at round 0. Given
    /// a Flight, it flies over plain cells, and every chance may be short by flown_error_bound.
    Spread(const Rules& rules, const Reach& reach, std::optional<Flight> flight);

    /// Has every token that is due roll once. Returns whether that completed a round.
    bool roll();

    /// These return chances as of the latest whole round: that the token finished in it, that it
    /// can still finish, and that it has been trapped.
    double finished() const { return finished_; }
    double walking() const { return walking_; }
    double trapped() const { return trapped_; }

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
        std::vector<Parcel> parcels;
        double chance = 0;
    };

    void run_on();
    void roll_from(Layer::Span span);
    void roll_near_detour(std::uint32_t cell, double chance);
    void drop_faint_repeats();
    void end_round();
    void take_off();
    void delay(std::uint64_t until, Parcel parcel);

    MoveTable moves_;
    std::vector<Throw> throws_;
    std::vector<Throw> runs_;                  ///< Those that go forward and earn another roll.
    std::vector<std::uint32_t> near_detours_;  ///< Cells that may aim at one, lowest first.
    std::vector<Cell> traps_;
    std::optional<Flight> flight_;
    double least_;  ///< Smaller chances are dropped.

    Layer rolling_;  ///< Tokens about to roll.
    Layer resting_;  ///< Tokens whose round is over.
    Layer again_;    ///< Tokens that have earned another roll. No cells, without --again.
    Layer rolled_;   ///< All that has rolled from each cell in this round. Likewise.
    std::map<std::uint64_t, Delay> delays_;  ///< By the last round that they sit out.

    std::uint64_t round_ = 0;  ///< The one being played.
    double finished_ = 0;
    double walking_ = 0;
    double trapped_ = 0;
    std::uint64_t work_ = 0;
};

}  // namespace nimwalk::walk
