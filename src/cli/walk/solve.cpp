#include "cli/frame/common_options.hpp"
#include "cli/walk/commands.hpp"
#include "cli/walk/rule_options.hpp"
#include "cli/walk/solution_output.hpp"
#include "walk/exact/exact_race.hpp"

namespace nimwalk::cli {
namespace {

// Fractions that nobody asked for are worked out only if that takes no time to speak of.
constexpr double instant_exact_work = walk::max_exact_work / 2'000;

int solve_walk(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto rounds = arguments.number("--rounds", {0, walk::max_listed_rounds});
    SolvedWalk solved{.rules = read_walk_rules(arguments),
                      .fractions_asked = arguments.has("--exact"),
                      .rounds_asked = rounds.has_value()};
    if (arguments.has("--cells")) {
        solved.survey = {walk::survey_cells(solved.rules, console.progress())};
        if (solved.fractions_asked) {
            solved.survey->fractions =
                walk::find_survey_fractions(solved.rules, console.progress());
        }
        if (format == Format::csv) {
            print_survey_csv(*solved.survey, console);
            return exit_done;
        }
    }
    if ((solved.fractions_asked && format != Format::csv) ||
        (format == Format::text && walk::exact_work(solved.rules) <= instant_exact_work)) {
        solved.fractions = walk::find_fractions(solved.rules, console.progress());
    }
    solved.solution = walk::solve(solved.rules, rounds, console.progress());
    if (solved.fractions_asked && format != Format::csv && solved.rules.players() > 1) {
        solved.seat_fractions = walk::find_seat_fractions(solved.rules, console.progress());
    }
    if (format == Format::json) {
        print_solution_json(solved, console);
    } else if (format == Format::csv) {
        print_solution_csv(solved, console);
    } else {
        print_solution_text(solved, console);
        if (solved.survey) {
            print_survey_text(*solved.survey, console);
        }
    }
    return exit_done;
}

}  // namespace

Command walk_solve_command() {
    return {
        .name = "solve",
        .summary = "Work out how long a game takes, and each seat's chance of winning",
        .options = joined({{"--exact", "", "Give the fractions, however long they are"},
                           {"--rounds", "K", "List the distribution up to K rounds"},
                           {"--cells", "", "Add the figures of each cell and each jump"},
                           json_option(),
                           csv_option()},
                          walk_rule_options()),
        .examples = {"nimwalk walk solve", "nimwalk walk solve --board snakes --players 2",
                     "nimwalk walk solve --length 1000 --die 2d6 --exact",
                     "nimwalk walk solve --rounds 30 --csv",
                     "nimwalk walk solve --board snakes --again 6 --cells"},
        .run = solve_walk,
    };
}

}  // namespace nimwalk::cli
