// A command is described as data. Parsing, --help, the man page and the shell completions are all
// made from that one description.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "cli/frame/arguments.hpp"
#include "cli/io/console.hpp"

namespace nimwalk::cli {

constexpr int exit_done = 0;
constexpr int exit_faults_found = 1;
constexpr int exit_refused = 2;
constexpr int exit_unfinished = 3;

/// One flag.
struct Option {
    std::string name;                  ///< With its dashes: "--seed".
    std::string value;                 ///< "N", "FILE", "DIR"...; empty for a plain switch.
    std::string help;                  ///< One line, ending with the default in brackets.
    std::vector<std::string> choices;  ///< Usual values, which a shell offers.
    bool repeatable = false;
};

/// The words of a command that are not flags. Those after "--" are taken as they stand.
struct Operands {
    std::string name;  ///< "PILE", "FILE"...; empty if the command takes none.
    std::string help;
    std::size_t fewest = 0;
    std::size_t most = 0;
};

/// One command, such as "nim solve".
struct Command {
    std::string name;  ///< "solve".
    std::string summary;
    Operands operands;
    std::vector<Option> options;
    std::vector<std::string> examples;  ///< Whole command lines, the most telling first.
    std::function<int(const Arguments&, Console&)> run;  ///< Returns the exit status.
};

/// A game's commands. The first one runs when none is named.
struct CommandGroup {
    std::string name;
    std::string summary;
    std::vector<Command> commands;

    /// Returns the words that name a command: "nim solve".
    std::string words_for(const Command& command) const {
        return name.empty() ? command.name : name + ' ' + command.name;
    }
};

/// Everything that the program can be asked.
struct Manual {
    std::string version;
    std::string summary;
    std::vector<CommandGroup> games;
    CommandGroup others;  ///< Commands of neither game. It has no name, and may be empty.

    /// Returns the games, and then the others if there are any.
    std::vector<CommandGroup> groups() const {
        std::vector<CommandGroup> all = games;
        if (!others.commands.empty()) {
            all.push_back(others);
        }
        return all;
    }
};

/// Returns the first list followed by the second.
template <typename Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace nimwalk::cli
