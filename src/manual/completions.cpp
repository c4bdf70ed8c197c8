// Both shells ask one function, written in the syntax that they share, what may come next.
#include "manual/pages.hpp"

namespace nimwalk::cli {
namespace {

template <typename Named>
std::string names_of(const std::vector<Named>& all) {
    std::string names;
    for (const Named& one : all) {
        names += one.name + " ";
    }
    return names;
}

std::string values_of(const Option& option) {
    const bool is_path =
        option.value == "FILE" || option.value == "DIR" || option.value == "DOWNLOAD";
    std::string values = is_path ? "FILES" : "";
    for (const std::string& choice : option.choices) {
        values += choice + " ";
    }
    return values;
}

std::string cases_for(const std::string& pattern, const Command& command) {
    std::string cases;
    for (const Option& option : command.options) {
        if (!option.value.empty()) {
            cases +=
                fmt::format("    {}:{}) echo '{}' ;;\n", pattern, option.name, values_of(option));
        }
    }
    const bool takes_files = command.operands.name == "FILE" || command.operands.name == "DIR" ||
                             command.operands.name.starts_with("[PATH");
    return cases + fmt::format("    {}:*) echo '{}{}--help' ;;\n", pattern,
                               takes_files ? "FILES " : "", names_of(command.options));
}

std::string candidates_function(const Manual& manual) {
    std::string cases = fmt::format("    ::*) echo '{}{}--help --version' ;;\n",
                                    names_of(manual.games), names_of(manual.others.commands));
    for (const Command& command : manual.others.commands) {
        cases += cases_for(command.name + ":*", command);
    }
    for (const CommandGroup& game : manual.games) {
        const Command& usual = game.commands.front();
        cases += fmt::format("    {}::*) echo '{}{}--help' ;;\n", game.name,
                             names_of(game.commands), names_of(usual.options));
        for (const Command& command : game.commands) {
            cases += cases_for(game.name + ":" + command.name, command);
        }
        cases += cases_for(game.name + ":-*", usual);
    }
    return fmt::format(
        "# Receives the game, the command and the previous word. FILES stands for file names.\n"
        "_nimwalk_candidates() {{\n    case \"$1:$2:$3\" in\n{}    esac\n}}\n",
        cases);
}

}  // namespace

std::string bash_completion(const Manual& manual) {
    return "# shellcheck shell=bash\n" + candidates_function(manual) + R"sh(
_nimwalk() {
    local typed=("${COMP_WORDS[@]:0:COMP_CWORD}") word=${COMP_WORDS[COMP_CWORD]} found=FILES
    [[ " ${typed[*]} " == *" -- "* ]] ||
        found=$(_nimwalk_candidates "${typed[1]-}" "${typed[2]-}" "${typed[COMP_CWORD - 1]}")
    if [[ $found == FILES* && $word != -* ]]; then
        compopt -o default 2>/dev/null
        COMPREPLY=()
    else
        mapfile -t COMPREPLY < <(compgen -W "${found#FILES}" -- "$word")
    fi
}
complete -F _nimwalk nimwalk
)sh";
}

std::string zsh_completion(const Manual& manual) {
    return "#compdef nimwalk\n" + candidates_function(manual) + R"sh(
local -a typed=("${(@)words[1,CURRENT-1]}")
local found=FILES
(( ${typed[(Ie)--]} )) || found=$(_nimwalk_candidates "$typed[2]" "$typed[3]" "$typed[-1]")
if [[ $found == FILES* && $PREFIX != -* ]]; then
    _files
else
    compadd -- ${=found#FILES}
fi
)sh";
}

}  // namespace nimwalk::cli
