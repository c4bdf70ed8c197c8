// One game of Nim, as a reading has it. Seat 0 is the person's, or the first mover's if both are.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "referee/infer/nim/course.hpp"
#include "referee/infer/reading.hpp"

namespace nimwalk::referee {

/// How a game came about. setup.cpp writes it.
struct Setup {
    bool is_first = false;              ///< Of its run.
    Meaning asked_for = Meaning::none;  ///< `again` or `new_set`, if the game was asked for so.
    bool has_new_players = false;       ///< Whether names were asked for before it.
    std::vector<const Name*> typed_names;
    Meaning skill = Meaning::none;  ///< `weak` or `smart`, if the program or its menu says which.
    bool level_is_unknown = false;  ///< Whether a level was chosen blindly.
    bool start_is_drawn = false;    ///< Whether the program chose it, and it was surely seen.
    bool is_fresh = false;          ///< Whether its chance cannot be a repeat of the last game's.
};

/// A player's plays and score, as shown after a game.
struct Standing {
    std::size_t seat = 0;
    std::string player;  ///< The same from game to game.
    const Utterance* plays = nullptr;
    const Utterance* score = nullptr;
    std::vector<const Utterance*> figures;  ///< Every number after the name, whatever its words.
};

/// How a game ended. finish.cpp writes it.
struct Finish {
    enum class End {
        unfinished,
        unread,  ///< Play is over, but the words do not say who won.
        named,
        early,      ///< A winner was named with choices still to make.
        summed_up,  ///< What follows may be the state of a match, and not this game's result.
    };

    End end = End::unfinished;
    std::size_t result_at = SIZE_MAX;  ///< Of the first result.
    std::size_t named_at = 0;          ///< Of the one that names the winner.
    std::optional<std::size_t> named_winner;
    std::optional<std::size_t> true_winner;
    std::vector<Standing> standings;
    std::size_t unread_numbers = 0;  ///< After the result.
};

/// A game as it was cut from its run, with its moves. follower.cpp writes it.
struct FollowedGame : Course {
    Scene scene;
    std::span<const Utterance> utterances;
    std::span<const Utterance> opening;  ///< Those before the first move.
};

struct NimGame : FollowedGame, Setup, Finish {};

}  // namespace nimwalk::referee
