// What can happen in a game of Nim. A run is read in one direction:
//
//   utterances -> exchanges (exchange.hpp) -> events -> a course (course.hpp) -> a game (game.hpp)
#pragma once

#include <optional>
#include <variant>

#include "referee/infer/nim/one_pile.hpp"
#include "referee/infer/role_search.hpp"

namespace nimwalk::referee {

/// The player answered a question for a move.
struct Answered {};

/// The first pile became known.
struct Opening {
    enum class Source {
        worked_out,
        chosen,     ///< Typed by the player.
        announced,  ///< In words that call it the start.
        shown,      ///< Before any answer, though perhaps after a silent move.
    };

    Marbles pile = 0;
    std::size_t at = 0;
    Source source = Source::worked_out;
    bool is_guessed = false;  ///< One pile beside a take may be the pile before it, or after.
};

/// An exchange's numbers were checked against each other. This comes before its moves.
struct Checked {
    bool is_exact = false;  ///< Whether a pile that was shown bears out the takes that were told.
    Marbles pile_after = 0;
};

/// A legal take was accepted.
struct Accepted {
    Span reply;
};

struct Play {
    enum class Source {
        answered,  ///< By the player.
        forced,    ///< The player's only move, which the program made.
        stated,    ///< By the computer.
        inferred,  ///< From the pile that the computer left.
        missing,   ///< The computer left the pile as it was.
    };

    Source source = Source::answered;
    Marbles pile = 0;
    Marbles take = 0;
    std::size_t at = 0;
    bool certain = true;

    bool by_computer() const { return source >= Source::stated; }
};

/// An illegal take that the player tried.
struct Attempt {
    enum class Effect { asked_again, applied, turn_passed, game_ended };

    Marbles pile = 0;
    Marbles take = 0;
    Effect effect = Effect::asked_again;
    Span reply;
    bool drew_remark = false;  ///< Whether the reply says something that no legal move draws.
    bool is_meant = true;      ///< What the referee typed at a guess may have been no move at all.
};

/// A place where the numbers stop making a game.
struct Slip {
    enum class Kind { miscount, refusal, second_move, no_end };

    Kind kind = Kind::miscount;
    Span reply;  ///< From the slip to the end of its reply.
    Marbles pile = 0;
    bool certain = true;
    std::optional<Marbles> take;
    std::optional<Marbles> computer_take;
    Marbles shown = 0;
};

/// A player was named.
struct Mention {
    const Name* name = nullptr;
    bool is_computer = false;
};

/// A question for a move called on somebody.
struct Called {
    const Name* name = nullptr;
    Span exchange;
};

/// A limit that a question stated, with the piles that it may be about.
struct StatedLimit {
    const Utterance* limit = nullptr;
    Marbles pile = 0;
    Marbles pile_last_shown = 0;
};

/// A Fitness is something that fits, or fails to, and accuses nobody. It only weighs readings.
using Event = std::variant<Answered, Opening, Checked, Fitness, Accepted, Play, Attempt, Slip,
                           Mention, Called, StatedLimit>;

}  // namespace nimwalk::referee
