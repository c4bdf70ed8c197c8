// One answer and the program's reply to it: its numbers by their roles, their arithmetic, and the
// events that they come to.
#pragma once

#include <span>
#include <vector>

#include "referee/infer/nim/course.hpp"
#include "referee/infer/nim/exercise.hpp"

namespace nimwalk::referee {

/// All that reading a run of Nim needs besides the run.
struct NimContext {
    const NimExercise& exercise;
    const OnePile& rules;
    const Assumptions& assumptions;

    /// Returns whether the program has any wording for the computer's take.
    bool announces_takes() const { return is_among(Meaning::take, assumptions.roles); }
};

struct Exchange {
    /// What follows the reply.
    enum class Next { move, waiting, end };

    const Transcript* run = nullptr;
    Span span;
    const Utterance* answer = nullptr;  ///< Null at the opening of a game.
    std::span<const Utterance> reply;
    Next next = Next::end;

    std::optional<Marbles> pile_before;
    std::vector<const Utterance*> piles;
    std::vector<const Utterance*> takes;
    std::vector<const Utterance*> echoes;  ///< The player's take, said back.
    bool complains = false;
    bool asks_again = false;  ///< Whether the reply ends with the very question that was answered.
    bool ends_game = false;
};

/// Receives an exchange that has its first five fields, and the game before it. Fills in the rest.
Exchange sorted(Exchange exchange, const Course& before, const NimContext& context);

struct Explanation {
    Marbles before = 0;
    Marbles after = 0;
    std::optional<Marbles> taken;  ///< For the player: the answer, another number, or nothing.
    std::vector<Play> plays;
    std::vector<Marbles> piles;  ///< Every pile that the plays pass through.
    std::vector<const Utterance*> misfits;
    std::vector<const Utterance*> computer_takes;
    std::optional<Span> second_move;       ///< From a take of the computer's to its next in a row.
    const Utterance* said_back = nullptr;  ///< A take that was only the player's own.
    bool is_exact = false;  ///< Whether a pile that was shown bears out the takes that were told.
    std::int64_t first_shown = 0;  ///< The plays made before the first pile that was shown.
    std::int64_t last_shown = 0;   ///< And the told ones before the last.
    int cost = 0;

    bool passes(Marbles pile) const { return is_among(pile, piles); }
};

/// Returns the simplest account of an exchange, or nothing if there is no pile to go by.
std::optional<Explanation> explain(const Exchange& exchange, const OnePile& rules);

/// Receives a sorted exchange, and the game before it. Returns its events, in order.
std::vector<Event> events_in(const Exchange& exchange, const Course& before,
                             const NimContext& context);

}  // namespace nimwalk::referee
