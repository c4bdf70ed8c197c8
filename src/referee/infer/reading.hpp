// What a reading of either game holds: how each run ended, and what could not be explained.
#pragma once

#include <string>
#include <vector>

#include "referee/infer/assumptions.hpp"
#include "referee/infer/remedy.hpp"

namespace nimwalk::referee {

/// One game's part of a transcript.
struct Scene {
    const Transcript* run = nullptr;
    Span span;
    std::size_t number = 0;  ///< Among the games, from 1.
};

/// The way in which a program stopped, where that can be laid at its own door.
struct Ending {
    Scene scene;
    bool game_finished = false;
    Meaning trace = Meaning::none;  ///< What a stack trace in it says.
    std::size_t trace_at = 0;
    Purpose last_input = Purpose::legal_play;  ///< Or else the kind of bad input that it was.
};

/// Something that was not understood. It makes the verdict unclear, and never blames.
struct Gap {
    Scene scene;
    std::string message;
    Remedy remedy;
    bool is_lost = false;  ///< Whether its numbers could not be followed.
};

struct Reading {
    bool is_pasted = false;
    bool sceptical = false;
    std::size_t games_played = 0;
    std::size_t modes = 0;   ///< The ways in which they were played, as with a computer or without.
    std::size_t probes = 0;  ///< Further games, which tried bad input.
    std::vector<Ending> endings;
    std::vector<Gap> gaps;
};

/// Receives a kind of --pattern that might help. Returns the gap of a game that was lost track of.
inline Gap lost_game(const Scene& scene, std::string_view kind) {
    return {scene, "The numbers could not be followed through a game.", words_wanted(kind), true};
}

/// How far the games of a run got.
struct RunProgress {
    const Recording* run = nullptr;
    Scene last_game;  ///< The whole run, if it had none.
    bool has_game = false;
    bool in_game = false;            ///< Whether the last answer was a move.
    bool finished = false;           ///< Whether nothing was left to play.
    bool spoilt = false;             ///< Whether a broken rule accounts for whatever came after it.
    std::vector<Scene> sound_games;  ///< Those in which no rule was broken.
};

/// Adds how each run ended: as an ending to be checked, or as a gap. Receives what to ask for if
/// no game could be read, though every question was answered.
void read_endings(const std::vector<RunProgress>& runs, const Remedy& remedy, Reading& reading);

}  // namespace nimwalk::referee
