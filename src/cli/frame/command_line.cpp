#include "cli/frame/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "cli/frame/help.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

using Words = std::vector<std::string>;

bool asks_for_help(const Words& words) {
    return std::any_of(words.begin(), std::find(words.begin(), words.end(), "--"),
                       [](const std::string& word) { return word == "--help" || word == "-h"; });
}

template <typename Named>
const Named& take_named(Words& words, const std::vector<Named>& all, std::string_view what) {
    Words names;
    for (const Named& one : all) {
        names.push_back(one.name);
    }
    const Named& found = all[parse_choice(words.front(), what, names)];
    words.erase(words.begin());
    return found;
}

// Lets CLI11 sort the words into flags and the rest. Values stay text: it would read -1 as 2^64-1.
Arguments sort_words(const Command& command, Words words) {
    const auto dashes = std::find(words.begin(), words.end(), "--");
    const Words verbatim(dashes == words.end() ? dashes : dashes + 1, words.end());
    words.erase(dashes, words.end());

    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    for (const Option& option : command.options) {
        if (option.value.empty()) {
            app.add_flag(option.name);
        } else {
            app.add_option(option.name)->take_all();
        }
    }
    try {
        app.parse(Words(words.rbegin(), words.rend()));
    } catch (const CLI::ArgumentMismatch&) {
        // A flag takes whatever word follows it, so only the last word can lack its value.
        throw Refusal(printable(split(words.back(), '=').front()) + " needs a value.");
    }

    std::vector<Arguments::Flag> flags;
    for (const Option& option : command.options) {
        const Words& values = app.get_option(option.name)->results();
        if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
            throw Refusal(option.name + " is given more than once; keep one.");
        }
        for (const std::string& value : values) {
            if (option.value.empty() && value != "true") {
                throw Refusal(option.name + " takes no value.");
            }
            flags.push_back({option.name, option.value.empty() ? "" : value});
        }
    }
    const Words rest = app.remaining();
    for (const std::string& word : rest) {
        if (word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
            throw Refusal(fmt::format("There is no flag {} here.", quote(word)));
        }
    }
    return {flags, joined(rest, verbatim), !verbatim.empty()};
}

void check_operands(const Operands& expected, const Words& given) {
    if (given.size() < expected.fewest) {
        throw Refusal(fmt::format("Missing {} ({}).", expected.name, expected.help));
    }
    if (given.size() > expected.most) {
        throw Refusal(fmt::format("{} is one word too many: this command takes {} besides flags.",
                                  quote(given[expected.most]),
                                  expected.most == 0 ? "none" : with_commas(expected.most)));
    }
}

Arguments read_arguments(const CommandGroup& game, const Command& command, const Words& words) {
    try {
        Arguments arguments = sort_words(command, words);
        check_operands(command.operands, arguments.operands());
        return arguments;
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("{} See 'nimwalk {} --help'.", refusal.what(), game.words_for(command)));
    }
}

int run_game(const CommandGroup& game, Words words, Console& console) {
    const bool named = !words.empty() && !words.front().starts_with('-');
    const Command& command =
        named ? take_named(words, game.commands, "The command") : game.commands.front();
    if (asks_for_help(words)) {
        console.write(named ? command_help(game, command) : game_help(game));
        return exit_done;
    }
    return command.run(read_arguments(game, command, words), console);
}

}  // namespace

int run_command_line(const Manual& manual, const Words& words, Console& console) {
    if (words.empty()) {
        throw Refusal("Name a game: 'nimwalk nim' or 'nimwalk walk'. See 'nimwalk --help'.");
    }
    if (words.front() == "--version") {
        console.print("nimwalk {}\n", manual.version);
        return exit_done;
    }
    if (words.front() == "help" || asks_for_help({words.front()})) {
        console.write(program_help(manual));
        return exit_done;
    }
    for (const Command& command : manual.others.commands) {
        if (command.name == lower_case(words.front())) {
            return run_game(manual.others, words, console);
        }
    }
    Words rest = words;
    const CommandGroup& game = take_named(rest, manual.games, "The game");
    return run_game(game, rest, console);
}

}  // namespace nimwalk::cli
