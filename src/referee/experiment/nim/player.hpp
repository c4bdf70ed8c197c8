// Plays one run of a Nim program: through its menus, and through as many games as the plan asks.
#pragma once

#include <set>
#include <string>

#include "base/random.hpp"
#include "referee/experiment/menu_map.hpp"
#include "referee/experiment/nim/opponent.hpp"
#include "referee/infer/nim/follower.hpp"

namespace nimwalk::referee {

/// All that the referee has found out about one program so far.
struct NimKnowledge {
    NimKnowledge(const NimExercise& stated, std::uint64_t seed);

    const NimExercise& exercise;
    OnePile rules{exercise.rules};
    Random random;
    Opponent opponent{rules, random};
    MenuMap menus{random, exercise.always_smart};
    Recordings recordings;
    Assumptions assumptions;
    std::set<std::string> move_questions;  ///< The wordings that have asked for a move.
};

struct RunPlan {
    Purpose purpose = Purpose::legal_play;
    std::size_t number = 0;  ///< Of its first game, or of the probe. It decides the manner of play.
    std::size_t games = 1;
    bool tells_readings_apart = false;
    bool waits_for_clock = false;  ///< Whether each game is to begin in a second of its own.
};

class NimPlayer {
public:
    /// Starts the program. Throws as Keeper does.
    NimPlayer(const Budget& budget, NimKnowledge& knowledge, const RunPlan& plan);

    /// Returns how many games it began.
    std::size_t play();

    /// Returns what was printed up to the first move.
    std::string_view opening() const {
        return std::string_view(run_.transcript.text).substr(0, opening_size_);
    }

private:
    /// What the program has just printed and asks, and the game as it stands.
    struct Situation {
        std::string output;
        Passage passage;
        Question question;
        FollowedGame game;
        bool is_over = false;
    };

    Situation hear(Span reply);
    FollowedGame current_game();
    bool has_ended(const Situation& now) const;
    bool asks_for_move(const Situation& now) const;
    bool is_between_games() const { return games_ > 0 && !in_game_; }
    bool respond(const Situation& now);

    bool answer_menu(const Situation& now);
    Meaning wish() const;
    Marbles pile_for(Meaning topic, Range piles);

    bool move(const Situation& now);
    void note_turn(const Situation& now);
    bool has_seen_enough(const FollowedGame& game) const;
    std::optional<Marbles> illegal_take(const FollowedGame& game) const;
    Marbles legal_take(const Situation& now);
    void say(const Choice& choice);

    const Budget& budget_;
    NimKnowledge& knowledge_;
    RunPlan plan_;
    Recording& run_;
    Conversation conversation_;
    std::size_t first_utterance_ = 0;  ///< Of the game in hand.
    std::size_t games_ = 0;
    bool in_game_ = false;
    bool plays_to_win_ = false;
    std::size_t idle_answers_ = 0;  ///< Since the last move that could be followed.
    std::size_t moves_read_ = 0;    ///< In the game in hand, when the last move was made.
    std::size_t opening_size_ = SIZE_MAX;
};

}  // namespace nimwalk::referee
