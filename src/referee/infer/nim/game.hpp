// One game of Nim, as a reading has it. Seat 0 is the person's, or the first mover's if both are.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "referee/infer/nim/exchange.hpp"
#include "referee/infer/reading.hpp"

namespace nimwalk::referee {

/// An illegal take that the player tried.
struct Attempt {
    enum class Effect { asked_again, applied, turn_passed, game_ended };

    Marbles pile = 0;
    Marbles take = 0;
    Effect effect = Effect::asked_again;
    Span reply;
    bool drew_remark = false;  ///< Whether the reply says something that no legal move draws.
};

/// A place where the numbers stop making a game.
struct Slip {
    enum class Kind { miscount, refusal, second_move, no_end };

    Kind kind = Kind::miscount;
    Span reply;  ///< From the slip to the end of its reply.
    Marbles pile = 0;
    std::optional<Marbles> take;
    std::optional<Marbles> computer_take;
    Marbles shown = 0;
    bool certain = true;
};

/// A limit that a question stated, with the piles that it may be about.
struct StatedLimit {
    const Utterance* limit = nullptr;
    Marbles pile = 0;
    Marbles pile_last_shown = 0;
};

/// A player's plays and score, as shown after a game.
struct Standing {
    std::size_t seat = 0;
    std::string player;  ///< The same from game to game.
    const Utterance* plays = nullptr;
    const Utterance* score = nullptr;
    std::vector<const Utterance*> figures;  ///< Every number after the name, whatever its words.
};

struct NimGame {
    enum class End {
        unfinished,
        unread,  ///< Play is over, but the words do not say who won.
        named,
        early,  ///< A winner was named with choices still to make.
    };

    Scene scene;
    std::span<const Utterance> utterances;

    // How it opened.
    Meaning asked_for = Meaning::none;  ///< `again` or `new_set`, if the game was asked for so.
    bool has_new_players = false;       ///< Whether names were asked for before it.
    bool is_first = false;              ///< Of its run.
    bool is_fresh = false;  ///< Whether its chance cannot be a repeat of the last game's.
    bool two_people = false;
    Meaning skill = Meaning::none;  ///< `weak` or `smart`, if the program or its menu says which.
    bool level_is_unknown = false;  ///< Whether a level was chosen blindly.
    std::optional<Marbles> start;
    std::size_t start_at = 0;
    bool start_is_drawn = false;   ///< Whether the program chose it, and it was surely seen.
    bool start_is_chosen = false;  ///< Whether the player typed it.

    // How it went, up to the slip or the unrefused attempt that spoilt it.
    std::vector<Play> plays;
    std::vector<Attempt> attempts;
    std::optional<Slip> slip;
    std::vector<StatedLimit> limits;
    std::vector<Span> replies;  ///< To legal moves.
    std::size_t answers = 0;
    std::size_t exact_sums = 0;
    bool is_spoilt = false;

    // How it ended.
    std::optional<Marbles> pile;
    End end = End::unfinished;
    std::size_t result_at = SIZE_MAX;
    std::optional<std::size_t> named_winner;
    std::optional<std::size_t> true_winner;
    std::vector<Standing> standings;
    std::size_t unread_numbers = 0;  ///< After the result.

    /// The names by which the questions and the takes call a player, each with the number of moves
    /// that the people had made before it.
    std::vector<std::pair<const Name*, std::size_t>> people;
    std::vector<const Name*> computers;

    bool was_played() const { return start && answers > 0; }
    bool is_against_computer() const { return was_played() && !two_people; }
};

}  // namespace nimwalk::referee
