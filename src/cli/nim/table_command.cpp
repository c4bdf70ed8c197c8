#include <algorithm>

#include "cli/frame/common_options.hpp"
#include "cli/nim/commands.hpp"
#include "cli/nim/row_writer.hpp"
#include "cli/nim/rule_options.hpp"
#include "nim/analysis/table.hpp"

namespace nimwalk::cli {
namespace {

void write_pairs_json(nim::Table& table, JsonWriter& json) {
    json.key("grundy").null().key("losing").begin_array();
    table.for_each_pile([&](nim::Count pile) {
        json.begin_array().value(pile).value(table.partner(pile)).end_array();
    });
    json.end_array();
}

void write_piles_json(nim::Table& table, JsonWriter& json) {
    const bool complete = table.why_incomplete().empty();
    std::vector<bool> wins;
    json.key("grundy").begin_array();
    table.for_each_pile([&](nim::Count pile) {
        json.value(table.grundy(pile));
        wins.push_back(complete && table.wins(pile));
    });
    json.end_array().key("losing");
    if (!complete) {
        json.null().field("reason", table.why_incomplete());
        return;
    }
    json.begin_array();
    table.for_each_pile([&](nim::Count pile) {
        if (!wins[pile - table.piles().low]) {
            json.value(pile);
        }
    });
    json.end_array();
}

void print_pairs(nim::Table& table, std::size_t width, Console& console) {
    const auto row = [&](const auto& pile, const auto& partner) {
        console.print("{0:>{2}}{3}{1:>{2}}\n", pile, partner, width, width > 0 ? ' ' : ',');
    };
    row("pile", "partner");
    table.for_each_pile([&](nim::Count pile) { row(pile, *table.partner(pile)); });
}

int tabulate_nim(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Range piles{arguments.number("--from", {0, nim::max_pile}).value_or(1),
                      arguments.number("--to", {0, nim::max_pile}).value_or(100)};
    nim::Solver solver = make_solver(arguments, console);
    nim::Table table(solver, piles);
    if (format == Format::json) {
        JsonWriter json = console.json();
        begin_nim_json(solver.rules(), json);
        json.field("from", piles.low).field("to", piles.high);
        (table.lists_pairs() ? write_pairs_json : write_piles_json)(table, json);
        json.end_object();
        return exit_done;
    }
    std::size_t width = 0;
    if (format == Format::text) {
        print_rules(solver.rules(), console);
        console.print("{}\n\n",
                      table.lists_pairs()
                          ? "Each pile and its partner are a loss. Any other pair is a win."
                          : "On a lost pile, the take only delays the loss.");
        width = std::max<std::size_t>(8, std::to_string(piles.high).size() + 1);
    }
    if (table.lists_pairs()) {
        print_pairs(table, width, console);
        return exit_done;
    }
    RowWriter rows(width, console);
    rows.write_header();
    table.for_each_pile([&](nim::Count pile) { rows.write(table.row(pile)); });
    if (!table.why_incomplete().empty()) {
        console.warn(fmt::format("nimwalk: {}\n", table.why_incomplete()));
    }
    return exit_done;
}

}  // namespace

Command nim_table_command() {
    return {
        .name = "table",
        .summary = "List each pile's outcome, Grundy value and best move",
        .options = joined(
            joined({{"--from", "N", "The first pile (1)"}, {"--to", "N", "The last pile (100)"}},
                   nim_rule_options()),
            {json_option(), csv_option(), threads_option()}),
        .examples = {"nimwalk nim table --take 1..4 --to 21",
                     "nimwalk nim table --take grundy --last wins --to 1e6 --csv"},
        .run = tabulate_nim,
    };
}

}  // namespace nimwalk::cli
