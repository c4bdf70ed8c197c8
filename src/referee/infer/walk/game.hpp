// One walk, as a reading has it.
#pragma once

#include <optional>
#include <vector>

#include "referee/infer/reading.hpp"
#include "referee/infer/walk/turns.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::referee {

/// A point at which a printed walk and the rules part.
struct Departure {
    enum class Kind {
        map,
        step,
        bounce,
        roll,
        early_end,
        end_past_goal,  ///< The game ends on a roll that should have been turned back.
        late_end,
        start,  ///< The first place is not the start, as when cells are counted from 0.
    };

    Kind kind = Kind::step;
    std::size_t at = 0;
    const Utterance* shown = nullptr;  ///< The place, if there is one.
    walk::Step step;                   ///< By the rules.
    bool certain = true;
};

struct WalkGame {
    Scene scene;
    std::vector<walk::Step> steps;       ///< Up to the departure.
    std::optional<Departure> departure;  ///< The one past which the game cannot be followed.
    std::vector<Departure> flaws;        ///< Those before it: the first of each kind.
    std::size_t steps_shown = 0;         ///< Those that a place bore out.
    std::uint64_t rounds = 0;
    std::vector<Turn> turns;    ///< All that were printed, from what comes before the first roll.
    std::size_t last_turn = 0;  ///< The last that was played: the winning one, if it is over.
    std::vector<std::size_t> movers;  ///< The seat of each step.
    std::size_t maps = 0;
    bool is_over = false;

    /// Returns the numbers after the last roll, which may count the rounds.
    const std::vector<const Utterance*>& counts() const { return turns[last_turn].numbers; }

    bool was_played() const { return !steps.empty() || maps > 0 || departure; }
    bool was_finished() const { return is_over && !departure; }
};

}  // namespace nimwalk::referee
