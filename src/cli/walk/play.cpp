#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/wrapping.hpp"
#include "cli/walk/commands.hpp"
#include "cli/walk/game_view.hpp"
#include "cli/walk/rule_options.hpp"
#include "nimwalk/errors.hpp"
#include "walk/play/playout.hpp"

namespace nimwalk::cli {
namespace {

constexpr std::uint64_t max_pace_milliseconds = 60'000;

// Slow enough to follow, unless the game would then outlast a watcher's patience.
std::uint64_t pace_for(double rolls) {
    constexpr double slowest = 400;
    constexpr double patience = 20'000;
    return static_cast<std::uint64_t>(std::min(slowest, patience / std::max(rolls, 1.0)));
}

std::vector<walk::Roll> parse_rolls(std::string_view text) {
    std::vector<walk::Roll> rolls;
    for (const std::string_view roll : split_list(text)) {
        rolls.push_back(parse_signed(roll, "A roll of --rolls", walk::max_face));
    }
    return rolls;
}

void show_game(const walk::Game& played, std::optional<std::uint64_t> pace, Console& console) {
    const bool watched = console.traits().watched;
    const auto pause = static_cast<int>(
        pace.value_or(watched ? pace_for(static_cast<double>(played.rolls().size())) : 0));
    walk::Game game(played.rules());
    WalkView view(console, game, watched);
    view.show_opening();
    view.show_map();
    for (const walk::Roll roll : played.rolls()) {
        if (pause > 0) {
            console.pause(pause);
        }
        throw_if_interrupted();
        const unsigned seat = game.seat_to_move();
        view.show_step(seat, game.play(roll));
        view.show_map();
    }
    if (game.is_over()) {
        view.show_ending();
    }
}

int play_walk(const Arguments& arguments, Console& console) {
    const walk::Playout playout(read_walk_rules(arguments), console.progress());
    const auto pace = arguments.number("--pace", {0, max_pace_milliseconds});
    const std::uint64_t seed = read_seed(arguments);
    const std::optional<std::string> script = arguments.text("--rolls");
    const std::vector<walk::Roll> rolls = script ? parse_rolls(*script) : std::vector<walk::Roll>();
    Random random(seed);
    const walk::Game game =
        script ? playout.by_script(rolls) : playout.by_chance(random, console.progress());

    show_game(game, pace, console);
    if (!script && console.traits().output_is_terminal) {
        const std::string command = wrapped_command(
            "To repeat this game:", arguments.to_repeat("walk", seed), console.traits().columns);
        console.print("{}\n", console.styled(command, Style::dim));
    }
    if (!game.is_over()) {
        throw Unfinished(playout.why_stopped(game));
    }
    if (rolls.size() > game.rolls().size()) {
        console.warn(fmt::format("nimwalk: The game ended with {} of --rolls unused.\n",
                                 counted(rolls.size() - game.rolls().size(), "roll")));
    }
    return exit_done;
}

}  // namespace

Command walk_play_command() {
    return {
        .name = "play",
        .summary = "Watch a game",
        .options = joined(
            {seed_option(),
             {"--rolls", "LIST", "Play these rolls, such as 3,1,2, instead of rolling"},
             {"--pace", "MS", "Milliseconds between moves (up to 400 on a terminal, else 0)"}},
            walk_rule_options()),
        .examples = {"nimwalk walk", "nimwalk walk --board snakes --players 3",
                     "nimwalk walk --die 1..4 --rolls 3,4,2"},
        .run = play_walk,
    };
}

}  // namespace nimwalk::cli
