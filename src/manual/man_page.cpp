#include "cli/frame/help.hpp"
#include "manual/pages.hpp"

namespace nimwalk::cli {
namespace {

std::string roff(std::string_view text) {
    std::string escaped = "\\&";  // So that a leading dot or apostrophe is no request.
    for (const char letter : text) {
        if (letter == '-') {
            escaped += "\\-";
        } else if (letter == '\\') {
            escaped += "\\e";
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

std::string man_item(std::string_view term, std::string_view value, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(term), roff(value), roff(meaning));
}

std::string man_section(const CommandGroup& game, const Command& command) {
    std::string text =
        fmt::format(".SS {}\n{}.\n", roff(synopsis(game, command)), roff(command.summary));
    if (!command.operands.name.empty()) {
        text += man_item("", command.operands.name, command.operands.help);
    }
    for (const Option& option : command.options) {
        text += man_item(option.name, option.value, option.help);
    }
    text += ".PP\n.EX\n";
    for (const std::string& example : command.examples) {
        text += roff(example) + "\n";
    }
    return text + ".EE\n";
}

}  // namespace

std::string man_page(const Manual& manual) {
    std::string page = fmt::format(R"(.TH NIMWALK 1 "" "nimwalk {}" "User Commands"
.SH NAME
nimwalk \- {}
.SH SYNOPSIS
.B nimwalk
.I GAME
.RI [ COMMAND "] [" FLAGS ]
.SH DESCRIPTION
With no command, the game is played. With no arguments, on a terminal, the two games are offered.
Numbers are decimal; 1e6 and 1_000_000 are accepted. Defaults are shown in brackets.
)",
                                   manual.version, manual.summary);
    for (const CommandGroup& game : manual.groups()) {
        page += fmt::format(".SH {} commands\n{}.\n", game.name.empty() ? "Other" : game.name,
                            roff(game.summary));
        for (const Command& command : game.commands) {
            page += man_section(game, command);
        }
    }
    return page + ".SH EXIT STATUS\n" + man_item("0", "", "Done, or passed.") +
           man_item("1", "", "check or grade found faults.") +
           man_item("2", "", "Refused: bad usage, bad input, or past a limit.") +
           man_item("3", "", "Could not tell, or could not finish.") +
           man_item("130", "", "Stopped by Ctrl-C.") + ".SH ENVIRONMENT\n" +
           man_item("NO_COLOR", "", "If set and not empty, turns colour off.") +
           ".SH SEE ALSO\nThe full manual is installed in share/doc/nimwalk.\n";
}

}  // namespace nimwalk::cli
