#include "cli/frame/common_options.hpp"
#include "cli/io/wrapping.hpp"
#include "cli/nim/commands.hpp"
#include "cli/nim/rule_options.hpp"
#include "nim/grundy/computed_sequence.hpp"

namespace nimwalk::cli {
namespace {

void write_period_json(const nim::PeriodSearch& search, const nim::Rules& rules, Console& console) {
    JsonWriter json = console.json();
    begin_nim_json(rules, json);
    if (search.period) {
        json.field("period", search.period->length).field("starts_at", search.period->start);
    } else {
        json.key("period").null().key("starts_at").null().field("searched_to", search.searched_to);
    }
    json.field("reason", search.reason).end_object();
}

void print_period(const nim::PeriodSearch& search, const nim::Rules& rules, Console& console) {
    console.print("{}\n\n", wrapped("A move " + rules.set().describe() + "."));
    if (search.period) {
        console.print("The Grundy values have period {}, from pile {} on.\n", search.period->length,
                      search.period->start);
    } else if (search.searched_to > 0) {
        console.print("The Grundy values up to pile {} prove no period.\n",
                      with_commas(search.searched_to));
    } else {
        console.write("The Grundy values have no proved period.\n");
    }
    console.print("{}\n", wrapped(search.reason));
}

int find_nim_period(const Arguments& arguments, Console& console) {
    const auto to = arguments.number("--to", {1, nim::max_computed_pile});
    nim::Solver solver = make_solver(arguments, console);
    const nim::PeriodSearch search = solver.values_to(0).find_period(to, solver.effort());
    if (read_format(arguments) == Format::json) {
        write_period_json(search, solver.rules(), console);
    } else {
        print_period(search, solver.rules(), console);
    }
    return exit_done;
}

}  // namespace

Command nim_period_command() {
    return {
        .name = "period",
        .summary = "Find and prove the period of the Grundy values",
        .options = joined(nim_rule_options(),
                          {{"--to", "N", "The largest pile to look at (a few seconds' worth)"},
                           json_option(),
                           threads_option()}),
        .examples = {"nimwalk nim period --take kayles", "nimwalk nim period --take 0.6 --to 1e6"},
        .run = find_nim_period,
    };
}

}  // namespace nimwalk::cli
