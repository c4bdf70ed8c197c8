// One game of Nim, as a reading has it. Seat 0 is the person's, or the first mover's if both are.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "referee/infer/nim/exchange.hpp"
#include "referee/infer/reading.hpp"

namespace nimwalk::referee {

/// A game as it was cut from its run, with its moves. follower.cpp writes it.
struct FollowedGame : Course {
    Scene scene;
    std::span<const Utterance> utterances;
    std::span<const Utterance> opening;  ///< Those before the first move.
};

/// How a game came about. setup.cpp writes it.
struct Setup {
    bool is_first = false;              ///< Of its run.
    Meaning asked_for = Meaning::none;  ///< `again` or `new_set`, if the game was asked for so.
    bool has_new_players = false;       ///< Whether names were asked for before it.
    std::vector<const Name*> typed_names;
    Meaning skill = Meaning::none;  ///< `weak` or `smart`, if the program or its menu says which.
    const Answer* level = nullptr;  ///< The last that was chosen in its run.
    bool start_is_drawn = false;    ///< Whether the program chose it, and it was surely seen.
    bool is_fresh = false;          ///< Whether its chance cannot be a repeat of the last game's.

    bool level_is_unknown() const {
        return level != nullptr && level->grounds != Grounds::understood;
    }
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
        undecided,  ///< What is said may be the state of a match, or be said of either player.
    };

    End end = End::unfinished;
    std::size_t result_at = SIZE_MAX;  ///< Of the first result.
    std::size_t named_at = 0;          ///< Of the one that names the winner.
    std::optional<std::size_t> named_winner;
    std::optional<std::size_t> true_winner;
    std::vector<Standing> standings;
    std::size_t unread_numbers = 0;  ///< After the result.
};

struct NimGame : FollowedGame, Setup, Finish {};

/// Receives a run's utterances from the opening of a game on. Returns one game or more; those
/// between or after real games have no answers.
std::vector<FollowedGame> follow_nim(const Transcript& run, std::span<const Utterance> utterances,
                                     const NimContext& context);

/// Receives a game, and the one before it in its run, if any.
Setup setup_of(const FollowedGame& game, const NimGame* before, const NimContext& context);

/// Marks the games whose chance cannot be a repeat. Receives all of them, in order.
void find_fresh_games(std::vector<NimGame>& games);

/// Receives a game that was played, its setup, and the games before it in its run.
Finish finish_of(const FollowedGame& game, const Setup& setup, std::span<const NimGame> earlier,
                 const NimContext& context);

/// Marks each illegal take whose reply holds words that never follow a legal one.
void find_refusals(std::vector<NimGame>& games);

/// Where one side's wins are named rightly, words that follow only the other's name the other.
void find_results(std::vector<NimGame>& games, std::size_t winner);

}  // namespace nimwalk::referee
