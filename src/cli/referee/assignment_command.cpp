#include "cli/referee/assignment_command.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "marking/assignment/built_in.hpp"
#include "marking/disk.hpp"

namespace nimwalk::cli {
namespace {

marking::PackRules read_pack_rules(const Arguments& arguments) {
    constexpr std::uint64_t longest_path = 100;
    constexpr std::uint64_t highest_face = 100;
    marking::PackRules rules{arguments.number("--length", {2, longest_path})};
    if (const auto die = arguments.text("--die")) {
        const std::string faces = lower_case(*die);
        rules.die = parse_range(faces.starts_with('d') ? "1.." + faces.substr(1) : faces, "--die",
                                {1, highest_face});
        if (rules.die->low == rules.die->high) {
            throw Refusal("--die needs two faces or more, as in 1..6.");
        }
    }
    return rules;
}

/// Writes all of the pack or, if that would replace something else, none.
void write_pack(const std::map<std::string, std::string>& files, const marking::Path& out) {
    for (const auto& [name, text] : files) {
        if (exists(out / name) && read_start(out / name, text.size() + 1) != text) {
            throw Refusal(fmt::format("{} is there already, and differs. Give --out a new folder.",
                                      quote((out / name).string())));
        }
    }
    for (const auto& [name, text] : files) {
        marking::store(out / name, text);
    }
}

int run_assignment(const std::string& game, const Arguments& arguments, Console& console) {
    const std::vector<std::string> names = marking::built_in_names(game);
    const std::string word =
        arguments.operands().empty() ? "handout" : arguments.operands().front();
    const marking::BuiltIn& built_in =
        *marking::built_in_named(game, names[parse_choice(word, "The assignment", names)]);
    const marking::PackRules rules = read_pack_rules(arguments);
    if (const auto out = arguments.text("--out")) {
        write_pack(marking::pack_of(built_in, rules), *out);
        console.warn(
            fmt::format("Hand out {}: the task, the starter, and assignment.toml, by which "
                        "students check their "
                        "work and you grade it.\n",
                        quote(*out)));
    } else {
        console.write(marking::assignment_text(built_in, rules));
    }
    return exit_done;
}

}  // namespace

Command assignment_command(const Subject& subject) {
    std::vector<Option> options{
        {"--out", "DIR", "Write the task, the starter and the assignment there"}};
    if (subject.game == "walk") {
        options.push_back({"--length", "N", "The cells of the path (10)"});
        options.push_back({"--die", "RANGE", "The faces of the die (1..3)"});
    }
    return {
        .name = "assignment",
        .summary = "Print a built-in assignment, or write it as a pack to hand out",
        .operands = {"NAME",
                     list_in_words(marking::built_in_names(subject.game), "or") + " (handout)", 0,
                     1},
        .options = options,
        .examples = {fmt::format("nimwalk {} assignment handout --out pack", subject.game),
                     fmt::format("nimwalk {} assignment handout > mine.toml", subject.game)},
        .run = [game = subject.game](
                   const Arguments& arguments,
                   Console& console) { return run_assignment(game, arguments, console); },
    };
}

}  // namespace nimwalk::cli
