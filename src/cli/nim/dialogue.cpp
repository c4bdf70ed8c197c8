#include "cli/nim/dialogue.hpp"

#include "nim/play/computer_player.hpp"
#include "nim/play/human_player.hpp"

namespace nimwalk::cli {

Dialogue::Dialogue(PlayOptions options, nim::Solver& solver, Chance& chance, Console& console)
    : options_(std::move(options)),
      solver_(solver),
      chance_(chance),
      questions_(console),
      move_prompt_(questions_, console, options_.hints ? &solver : nullptr),
      narrator_(console) {
    add_commands();
    const bool smart = options_.computer && options_.computer != nim::Skill::novice;
    if (smart || options_.hints || options_.review) {
        solver_.admit(options_.deal.largest());
    }
}

void Dialogue::run() {
    narrator_.welcome(solver_.rules());
    try {
        do {
            start_play_set();
            play_game();
            while (questions_.choose("P)lay again  Q)uit", {"play again", "quit"}) == 'p') {
                play_set_->start_game();
                play_game();
            }
        } while (questions_.choose("N)ew play set  E)xit", {"new play set", "exit"}) == 'n');
    } catch (...) {
        if (play_set_) {
            narrator_.scores(*play_set_);
        }
        narrator_.farewell(options_);
        throw;
    }
    narrator_.farewell(options_);
}

void Dialogue::add_commands() {
    const auto help = [this] { narrator_.help(options_, solver_.rules()); };
    questions_.add_command("help", help);
    questions_.add_command("?", help);
    questions_.add_command("rules", [this] { narrator_.restate(solver_.rules(), options_.deal); });
    questions_.add_command("review", [this] { review(); });
}

// Halfway through a game, a review would be a hint.
void Dialogue::review() {
    if (!play_set_ || !play_set_->game().is_over()) {
        throw Refusal("A review comes after a game.");
    }
    narrator_.review(*play_set_, solver_);
}

void Dialogue::start_play_set() {
    play_set_.reset();
    if (questions_.choose("H) Human-Human  C) Computer-Human", {"human-human", "computer-human"}) ==
        'h') {
        const auto first = questions_.ask(
            "Name of the first player: ",
            [this](const auto& name) {
                return std::make_shared<nim::HumanPlayer>(name, move_prompt_);
            },
            Questions::Answer::text);
        seat_players(first, "Name of the second player: ");
        return;
    }
    if (!options_.computer) {
        solver_.admit(options_.deal.largest());  // The coin may choose Smart.
        narrator_.aside("A coin picks your opponent; --computer novice, casual or smart lets you.");
    }
    const nim::Skill skill = options_.computer ? *options_.computer : nim::draw_skill(chance_);
    seat_players(std::make_shared<nim::ComputerPlayer>(skill, solver_, chance_),
                 "Name of the player: ");
}

void Dialogue::seat_players(const std::shared_ptr<nim::Player>& a, std::string_view prompt_for_b) {
    const nim::Setup setup{solver_.rules(), options_.deal, options_.first};
    questions_.ask(
        prompt_for_b,
        [&](const std::string& name) {
            play_set_.emplace(setup, a, std::make_shared<nim::HumanPlayer>(name, move_prompt_),
                              chance_);
        },
        Questions::Answer::text);
}

void Dialogue::play_game() {
    narrator_.opening(*play_set_);
    while (!play_set_->game().is_over()) {
        play_turn();
    }
    narrator_.result(*play_set_);
    if (options_.review) {
        review();
    } else {
        narrator_.offer_review();
    }
}

void Dialogue::play_turn() {
    const nim::Game& game = play_set_->game();
    const nim::Position before = game.position();
    const nim::Player& player = play_set_->player(game.to_move());
    move_prompt_.allow_undo(play_set_->can_take_back());
    narrator_.turn(player, game);
    const nim::Decision decision = play_set_->play_turn();
    if (const auto* move = std::get_if<nim::Move>(&decision)) {
        narrator_.move(player, before, *move);
    } else {
        narrator_.take_back(game);
    }
}

}  // namespace nimwalk::cli
