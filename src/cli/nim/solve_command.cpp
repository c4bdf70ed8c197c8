#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/wrapping.hpp"
#include "cli/nim/commands.hpp"
#include "cli/nim/leaves_writer.hpp"
#include "cli/nim/rule_options.hpp"
#include "nim/analysis/explanation.hpp"
#include "nim/analysis/move_words.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

nim::Position read_position(const Arguments& arguments) {
    std::vector<nim::Count> sizes;
    for (const std::string& word : arguments.operands()) {
        for (const std::string_view size : split_numbers(word)) {
            sizes.push_back(parse_number(size, "A pile", {0, nim::max_pile}));
        }
    }
    if (sizes.size() > nim::max_piles) {
        throw Refusal("A position has at most " + counted(nim::max_piles, "pile") + ".");
    }
    return nim::Position(sizes, arguments.number("--after", {1, nim::max_pile}).value_or(0));
}

void write_solution_json(const nim::Position& position, nim::Solver& solver, Console& console) {
    const nim::WinningMoves winning = solver.winning_moves(position);
    const std::string reason = nim::explain(position, solver).reason;
    JsonWriter json = console.json();
    begin_nim_json(solver.rules(), json);
    json.list("piles", position.sizes()).field("outcome", solver.wins(position) ? "win" : "loss");
    const LeavesWriter leaves(position);
    json.key("winning_moves").begin_array();
    for (const nim::Move move : winning.moves) {
        json.begin_object().field("pile", move.pile + 1).field("take", move.cut.take);
        if (move.both) {
            json.field("both", true);
        }
        leaves.write(move, json.key("leaves"));
        json.end_object();
    }
    json.end_array().field("capped", winning.capped).field("reason", reason).end_object();
}

void print_winning_moves(const nim::Position& position, const nim::WinningMoves& winning,
                         Console& console) {
    constexpr std::size_t most_piles_to_repeat = 10;
    if (winning.capped) {
        console.print("The first {} winning moves (there are more):\n",
                      with_commas(winning.moves.size()));
    } else if (!winning.moves.empty()) {
        console.print("{}:\n", counted(winning.moves.size(), "winning move"));
    }
    for (const nim::Move move : winning.moves) {
        console.print("  {}{}\n", nim::describe_move(position, move),
                      position.piles().size() <= most_piles_to_repeat
                          ? ", leaving " + position.after(move).to_string()
                          : "");
    }
}

void print_solution(const nim::Position& position, nim::Solver& solver, Console& console) {
    const nim::WinningMoves winning = solver.winning_moves(position);
    const nim::Explanation why = nim::explain(position, solver);
    print_rules(solver.rules(), console);
    console.print("{}: a {} for the player to move.\n", wrapped(position.to_string()),
                  solver.wins(position) ? console.styled("win", Style::green)
                                        : console.styled("loss", Style::red));
    print_winning_moves(position, winning, console);
    console.print("\n{}\n{}", wrapped(why.reason), why.columns.empty() ? "" : "\n");
    for (const std::string& line : why.columns) {
        console.print("{}\n", line);
    }
}

int solve_nim(const Arguments& arguments, Console& console) {
    const nim::Position position = read_position(arguments);
    nim::Solver solver = make_solver(arguments, console);
    if (read_format(arguments) == Format::json) {
        write_solution_json(position, solver, console);
    } else {
        print_solution(position, solver, console);
    }
    return exit_done;
}

}  // namespace

Command nim_solve_command() {
    return {
        .name = "solve",
        .summary = "Say who wins a position, by which moves, and why",
        .operands = {"PILE...", "The size of each pile", 1, nim::max_piles},
        .options = joined(
            nim_rule_options(),
            {{"--after", "N", "What the other player has just taken, for fibonacci (the opening)"},
             json_option(),
             threads_option()}),
        .examples = {"nimwalk nim solve 77", "nimwalk nim solve 3 5 7 --take any",
                     "nimwalk nim solve 10 16 --take wythoff"},
        .run = solve_nim,
    };
}

}  // namespace nimwalk::cli
