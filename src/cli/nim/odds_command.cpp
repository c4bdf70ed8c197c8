#include "cli/frame/common_options.hpp"
#include "cli/io/wrapping.hpp"
#include "cli/nim/commands.hpp"
#include "cli/nim/rule_options.hpp"
#include "nim/exact/exact_odds.hpp"

namespace nimwalk::cli {
namespace {

int compute_nim_odds(const Arguments& arguments, Console& console) {
    const nim::Match match{parse_named(arguments.operands()[0], "FIRST", nim::skills),
                           parse_named(arguments.operands()[1], "SECOND", nim::skills),
                           read_nim_settings(arguments, nim::Setting::Scope::deal).deal};
    nim::Solver solver = make_solver(arguments, console);
    const std::string fraction =
        arguments.has("--exact") ? nim::first_wins_exactly(match, solver) : "";
    const double decimal = nim::first_wins(match, solver);

    if (read_format(arguments) == Format::json) {
        JsonWriter json = console.json();
        begin_nim_json(solver.rules(), json);
        json.field("first_wins", decimal);
        if (!fraction.empty()) {
            json.key("exact").begin_object().field("first_wins", fraction).end_object();
        }
        json.end_object();
        return exit_done;
    }
    print_rules(solver.rules(), console);
    console.print(
        "{}\n",
        wrapped(fmt::format("{} moves first against {}, with {}.", nim::computer_name(match.first),
                            nim::computer_name(match.second), match.deal.describe())));
    console.print("The first player wins with chance {:.10g}{}.\n", decimal,
                  fraction.empty() ? "" : ", exactly " + fraction);
    return exit_done;
}

}  // namespace

Command nim_odds_command() {
    return {
        .name = "odds",
        .summary = "Compute the chance that one computer beats another",
        .operands = {"FIRST SECOND", "Each novice, casual or smart; FIRST moves first", 2, 2},
        .options =
            joined(joined(nim_rule_options(), nim_options(nim::Setting::Scope::deal)),
                   {{"--exact", "", "Give the fraction too"}, json_option(), threads_option()}),
        .examples = {"nimwalk nim odds smart novice --exact",
                     "nimwalk nim odds casual casual --take any --pile 3,4,5"},
        .run = compute_nim_odds,
    };
}

}  // namespace nimwalk::cli
