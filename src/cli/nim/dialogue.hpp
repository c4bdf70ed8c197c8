// The conversation of "nim play", from the welcome to the exit: menus, names and the run of games.
#pragma once

#include <optional>

#include "cli/io/questions.hpp"
#include "cli/nim/move_prompt.hpp"
#include "cli/nim/narrator.hpp"
#include "cli/nim/play_options.hpp"
#include "nim/play/play_set.hpp"

namespace nimwalk::cli {

class Dialogue {
public:
    /// The solver, the chance and the console must outlive the dialogue. Throws a Refusal if the
    /// options need perfect play that is out of reach.
    Dialogue(PlayOptions options, nim::Solver& solver, Chance& chance, Console& console);

    /// Talks until the user exits. However it is cut short, it first prints the scores so far.
    void run();

private:
    void add_commands();
    void review();
    void start_play_set();
    void seat_players(const std::shared_ptr<nim::Player>& a, std::string_view prompt_for_b);
    void play_game();
    void play_turn();

    PlayOptions options_;
    nim::Solver& solver_;
    Chance& chance_;
    Questions questions_;
    MovePrompt move_prompt_;
    Narrator narrator_;
    std::optional<nim::PlaySet> play_set_;  ///< Empty until both players are named.
};

}  // namespace nimwalk::cli
