#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/walk/report.hpp"
#include "cli/walk/solution_output.hpp"

namespace nimwalk::cli {
namespace {

constexpr std::size_t most_items_in_a_line = 24;

std::string figure_text(const walk::Figure<double>& figure,
                        const std::optional<std::string>& fraction, bool asked) {
    constexpr std::size_t short_fraction = 30;
    const bool shown = fraction && (asked || fraction->size() <= short_fraction);
    if (!figure.value) {
        return shown ? *fraction : figure.reason;
    }
    const std::string decimal = decimal_text(*figure.value);
    return shown && *fraction != decimal ? fmt::format("{} ({})", decimal, *fraction) : decimal;
}

std::string rounds_text(const walk::Figure<std::uint64_t>& figure) {
    return figure.value ? counted(*figure.value, "round") : figure.reason;
}

std::string shortest_text(const walk::Solution& solution) {
    constexpr std::uint64_t most_spelt_out = 4;
    std::vector<std::string> rolls;
    for (const walk::Run& run : solution.shortest_rolls) {
        if (rolls.size() >= most_items_in_a_line) {
            rolls.push_back("...");
            break;
        }
        if (run.times <= most_spelt_out) {
            rolls.insert(rolls.end(), run.times, std::to_string(run.roll));
        } else {
            rolls.push_back(fmt::format("{} ({} times)", run.roll, with_commas(run.times)));
        }
    }
    std::string text = rounds_text(solution.shortest);
    for (std::size_t roll = 0; roll < rolls.size(); ++roll) {
        text += (roll == 0 ? ", rolling " : ", ") + rolls[roll];
    }
    return text;
}

std::string traps_text(const SolvedWalk& solved) {
    if (!solved.solution.shortest.value || !solved.solution.traps.value) {
        if (solved.rules.board().starts().size() > 1) {
            return "the start of each seat that cannot finish, and every cell that it leads to";
        }
        return fmt::format("{}, the start, and every cell that it leads to",
                           solved.rules.board().start());
    }
    const std::vector<walk::Cell>& traps = *solved.solution.traps.value;
    std::vector<std::string> cells;
    while (cells.size() < std::min(traps.size(), most_items_in_a_line)) {
        cells.push_back(std::to_string(traps[cells.size()]));
    }
    if (cells.size() < traps.size()) {
        cells.push_back(with_commas(traps.size() - cells.size()) + " more");
    }
    return list_in_words(cells, "and");
}

void print_moments(const SolvedWalk& solved, const walk::Moments& moments,
                   const std::optional<walk::Fractions>& exact, WalkReport& report) {
    const walk::Fractions fractions = exact.value_or(walk::Fractions());
    const auto finishing = exact ? std::optional(fractions.finish_probability) : std::nullopt;
    report.line("Chance of finishing",
                figure_text(moments.finish_probability, finishing, solved.fractions_asked));
    if (const auto& traps = solved.solution.traps.value; !traps || !traps->empty()) {
        report.line("Cells that trap", traps_text(solved));
    }
    report.line("Mean rounds", figure_text(moments.mean, fractions.mean, solved.fractions_asked));
    report.line("Variance",
                figure_text(moments.variance, fractions.variance, solved.fractions_asked));
}

void print_percentiles(const walk::Duration& duration, WalkReport& report) {
    report.line("Mode", rounds_text(duration.mode));
    report.line("Median", rounds_text(duration.median));
    report.line("90th percentile", rounds_text(duration.percentile_90));
    report.line("99th percentile", rounds_text(duration.percentile_99));
}

void print_race(const SolvedWalk& solved, WalkReport& report) {
    const walk::Solution& solution = solved.solution;
    report.line("Mean rolls in all", figure_text(*solution.total_rolls, std::nullopt, false));
    if (!solution.seat_odds.value) {
        report.line("Each seat's odds", solution.seat_odds.reason);
        return;
    }
    report.seats(*solution.seat_odds.value, 10,
                 solved.seat_fractions.value.value_or(std::vector<std::string>()));
    if (!solved.seat_fractions.reason.empty()) {
        report.line("Odds as fractions", solved.seat_fractions.reason);
    }
}

}  // namespace

void print_solution_text(const SolvedWalk& solved, Console& console) {
    const walk::Solution& solution = solved.solution;
    const bool rivals = solved.rules.players() > 1;
    WalkReport report(console, solved.rules);
    if (rivals) {
        console.print("{}\n", whole_game_heading);
    }
    print_moments(solved, solution.game.moments, rivals ? std::nullopt : solved.fractions, report);
    if (!solution.shortest.value) {
        return;
    }
    report.line("Shortest game", shortest_text(solution));
    print_percentiles(solution.game, report);
    if (rivals) {
        print_race(solved, report);
    }
    if (solution.error_bound > 0) {
        report.line("Error in a chance",
                    "at most " + decimal_text(solution.error_bound, 2) + ", besides rounding");
    }
    if (const auto& distribution = solution.game.distribution.value) {
        report.bars("Chance", distribution->chances, distribution->beyond, solved.rounds_asked);
    } else {
        report.line("Distribution", solution.game.distribution.reason);
    }
    if (rivals) {
        console.print("\nFor {} token, walked to the end:\n",
                      solved.rules.board().starts().size() > 1 ? "Player A's" : "one");
        print_moments(solved, solution.token.moments, solved.fractions, report);
        print_percentiles(solution.token, report);
    }
}

}  // namespace nimwalk::cli
