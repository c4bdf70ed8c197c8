#include "cli/nim/narrator.hpp"

#include "cli/io/wrapping.hpp"
#include "cli/nim/pile_drawing.hpp"
#include "nim/analysis/move_words.hpp"
#include "nim/analysis/review.hpp"

namespace nimwalk::cli {

void Narrator::welcome(const nim::Rules& rules) {
    console_.print("{}\n", console_.styled("Welcome to the game of Nim!", Style::bold));
    aside(rules.describe() + " Type help at any prompt to learn more.");
}

void Narrator::opening(const nim::PlaySet& play_set) {
    const nim::Game& game = play_set.game();
    console_.print("{}This is a game between {} and {}.\n", on_terminal() ? "\n" : "",
                   play_set.player(nim::Seat::a).name(), play_set.player(nim::Seat::b).name());
    console_.print("Initial number of piles: {0}.\nCurrent number of piles: {0}.\n",
                   game.start().to_string());
    console_.print("It is {}'s turn to play.\n", play_set.player(game.to_move()).name());
}

void Narrator::turn(const nim::Player& player, const nim::Game& game) {
    if (!on_terminal()) {
        return;
    }
    console_.write("\n");
    if (player.is_human()) {
        console_.write(draw_piles(game.position(), game.rules(), console_));
    } else if (console_.traits().watched && console_.traits().input_is_terminal) {
        constexpr int moment = 400;  // So that the reply reads as a turn of its own.
        console_.pause(moment);
    }
}

void Narrator::move(const nim::Player& player, const nim::Position& before, nim::Move move) {
    if (!player.is_human()) {
        const std::string line = fmt::format(
            "{} {}.", player.name(), nim::describe_move(before, move, nim::Voice::classroom));
        console_.print("{}\n", console_.styled(line, Style::magenta));
    }
    marbles_left(before.after(move));
}

void Narrator::take_back(const nim::Game& game) {
    console_.write("The turn is taken back.\n");
    marbles_left(game.position());
}

void Narrator::result(const nim::PlaySet& play_set) {
    const std::string line =
        fmt::format("*** {} is the winner! ***", play_set.player(play_set.game().winner()).name());
    console_.print("{}{}\n", on_terminal() ? "\n" : "", console_.styled(line, Style::green));
    scores(play_set);
}

void Narrator::scores(const nim::PlaySet& play_set) {
    for (const nim::Seat seat : {nim::Seat::a, nim::Seat::b}) {
        const nim::Player& player = play_set.player(seat);
        console_.print("Player Name: {}, Number of Plays: {}, Score: {}\n", player.name(),
                       player.plays(), player.score());
    }
}

void Narrator::review(const nim::PlaySet& play_set, nim::Solver& solver) {
    bool flawless = true;
    for (const nim::ReviewedTurn& turn : nim::review(play_set.game(), solver)) {
        if (turn.better) {
            const std::string slip = fmt::format(
                "Review: {} let a win go at {}, leaving {}. To keep it, {}, leaving {}.",
                play_set.player(turn.seat).name(), turn.before.to_string(),
                turn.before.after(turn.move).to_string(),
                nim::describe_move(turn.before, *turn.better),
                turn.before.after(*turn.better).to_string());
            console_.print("{}\n", on_terminal() ? wrapped(slip, console_.traits().columns) : slip);
            flawless = false;
        }
    }
    if (flawless) {
        console_.write("Review: neither player let a win go.\n");
    }
}

void Narrator::offer_review() {
    if (console_.traits().watched) {
        aside("Type review to look back over this game.");
    }
}

void Narrator::restate(const nim::Rules& rules, const nim::Deal& deal) {
    console_.print("{}\n", wrapped(fmt::format("Two players take turns, starting with {}. {}",
                                               deal.describe(), rules.describe()),
                                   console_.traits().columns));
}

void Narrator::help(const PlayOptions& options, const nim::Rules& rules) {
    restate(rules, options.deal);
    console_.print(
        "At your move, type a number, or:\n"
        "  undo    to take back a turn\n"
        "  hint    for the best move{}\n"
        "  rules   to see the rules again\n"
        "  help    or ?, for this list\n"
        "  quit    to leave\n"
        "After a game, type review to see where it was lost.\n"
        "To choose the opponent, start with --computer novice, casual or smart.\n"
        "{}\n",
        options.hints ? "" : " (only if started with --hints)", how_to_repeat(options));
}

void Narrator::farewell(const PlayOptions& options) {
    if (on_terminal()) {
        console_.print("{}\n", console_.styled(how_to_repeat(options), Style::dim));
    }
}

std::string Narrator::how_to_repeat(const PlayOptions& options) const {
    return wrapped_command("To get these games again:", options.repeat_command,
                           console_.traits().columns);
}

void Narrator::aside(std::string_view words) {
    if (on_terminal()) {
        console_.print("{}\n",
                       console_.styled(wrapped(words, console_.traits().columns), Style::dim));
    }
}

void Narrator::marbles_left(const nim::Position& position) {
    console_.print("There are {} marbles left.\n", position.to_string());
}

}  // namespace nimwalk::cli
