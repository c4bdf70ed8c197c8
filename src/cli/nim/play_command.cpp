#include "base/random.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/nim/commands.hpp"
#include "cli/nim/dialogue.hpp"
#include "cli/nim/rule_options.hpp"

namespace nimwalk::cli {
namespace {

PlayOptions read_play_options(const Arguments& arguments, std::uint64_t seed) {
    const nim::Choices choices = read_nim_settings(arguments, nim::Setting::Scope::players);
    return {.deal = choices.deal,
            .computer = choices.computer,
            .first = choices.first,
            .hints = arguments.has("--hints"),
            .review = arguments.has("--review"),
            .repeat_command = arguments.to_repeat("nim", seed)};
}

int play_nim(const Arguments& arguments, Console& console) {
    const std::uint64_t seed = read_seed(arguments);
    Random random(seed);
    nim::Solver solver = make_solver(arguments, console);
    Dialogue(read_play_options(arguments, seed), solver, random, console).run();
    return exit_done;
}

}  // namespace

Command nim_play_command() {
    using Scope = nim::Setting::Scope;
    return {
        .name = "play",
        .summary = "Play against the computer or another person",
        .options = joined(joined(nim_options(Scope::deal), nim_options(Scope::players)),
                          joined({{"--hints", "", "Let a player type 'hint' for the best move"},
                                  {"--review", "", "After each game, show where a win was let go"},
                                  seed_option(),
                                  threads_option()},
                                 nim_rule_options())),
        .examples = {"nimwalk nim", "nimwalk nim --computer smart --first human --review",
                     "nimwalk nim --take any --pile 3,4,5"},
        .run = play_nim,
    };
}

}  // namespace nimwalk::cli
