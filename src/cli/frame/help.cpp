#include "cli/frame/help.hpp"

#include "cli/io/wrapping.hpp"

namespace nimwalk::cli {
namespace {

std::string help_row(std::string_view term, std::string_view meaning) {
    constexpr std::size_t column = 24;
    return fmt::format("  {:<{}} {}\n", term, column - 3, wrapped(meaning, page_width, column));
}

std::string command_rows(const CommandGroup& game) {
    std::string rows;
    for (const Command& command : game.commands) {
        rows += help_row(game.words_for(command), command.summary);
    }
    return rows;
}

}  // namespace

std::string synopsis(const CommandGroup& game, const Command& command) {
    const std::string& operands = command.operands.name;
    return fmt::format("nimwalk {} [FLAGS]{}{}", game.words_for(command),
                       operands.empty() ? "" : " ", operands);
}

std::string program_help(const Manual& manual) {
    std::string commands;
    std::string examples;
    for (const CommandGroup& game : manual.groups()) {
        commands += fmt::format("\n{}:\n{}", game.summary, command_rows(game));
        for (const Command& command : game.commands) {
            examples += fmt::format("  {}\n", command.examples.front());
        }
    }
    return fmt::format(
        "{}\n\nUsage: nimwalk GAME [COMMAND] [FLAGS]\n       nimwalk --help | --version\n{}\n"
        "Examples:\n{}\nAdd --help to a command for its flags.\n"
        "Exit status: 0 done, 1 faults found, 2 refused, 3 could not tell or finish.\n",
        manual.summary, commands, examples);
}

std::string game_help(const CommandGroup& game) {
    const Command& usual = game.commands.front();
    return fmt::format("{}.\n\nCommands:\n{}\n'nimwalk {}' alone means '{}':\n\n{}", game.summary,
                       command_rows(game), game.name, usual.name, command_help(game, usual));
}

std::string command_help(const CommandGroup& game, const Command& command) {
    std::string help = fmt::format("Usage: {}\n{}.\n\n", synopsis(game, command),
                                   wrapped(command.summary, page_width));
    if (!command.operands.name.empty()) {
        help += help_row(command.operands.name, command.operands.help);
    }
    for (const Option& option : command.options) {
        help += help_row(option.name + " " + option.value, option.help);
    }
    help += "\nExamples:\n";
    for (const std::string& example : command.examples) {
        help += fmt::format("  {}\n", example);
    }
    return help;
}

}  // namespace nimwalk::cli
