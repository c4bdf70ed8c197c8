#include "cli/program.hpp"

#include <new>

#include "cli/frame/command_line.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/memory.hpp"
#include "cli/io/questions.hpp"
#include "cli/nim/commands.hpp"
#include "cli/referee/commands.hpp"
#include "cli/review/review_command.hpp"
#include "cli/walk/commands.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

std::vector<std::string> offer_games(Console& console) {
    const char game = Questions(console).choose("N)im  W)alk", {"nim", "walk"});
    return {game == 'n' ? "nim" : "walk"};
}

int run_words(const std::vector<std::string>& words, Console& console) {
    const bool offer = words.empty() && console.traits().input_is_terminal;
    int status = exit_done;
    try {
        status = run_command_line(program_manual(), offer ? offer_games(console) : words, console);
    } catch (const EndOfInput&) {
        status = exit_done;
    }
    console.flush();
    return status;
}

}  // namespace

Manual program_manual() {
    return {
        .version = NIMWALK_VERSION,
        .summary = "Play, solve and referee the games of Nim and the Random Walk.",
        .games = {{"nim", "Take marbles in turn; whoever takes the last one loses",
                   joined(nim_commands(), nim_referee_commands())},
                  {"walk", "Roll along a path and land exactly on its end",
                   joined(walk_commands(), walk_referee_commands())}},
#if NIMWALK_GRADING
        .others = {"", "Finish marking a class", {review_command()}},
#endif
    };
}

int run_program(const std::vector<std::string>& words, Console& console) {
    const auto fail = [&console](std::string_view message, int status) {
        console.warn(fmt::format("nimwalk: {}\n", message));
        return status;
    };
    try {
        return run_words(words, console);
    } catch (const Interrupted& interrupt) {
        console.warn("");
        return interrupt.exit_status();
    } catch (const Refusal& refusal) {
        return fail(refusal.what(), exit_refused);
    } catch (const std::bad_alloc&) {
        return fail(out_of_memory_message, exit_unfinished);
    } catch (const std::exception& failure) {
        return fail(failure.what(), exit_unfinished);
    }
}

}  // namespace nimwalk::cli
