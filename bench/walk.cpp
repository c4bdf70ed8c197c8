// Times the walk's solver and simulator. It prints one "name seconds" line for each piece of work,
// and any answer after it; walk.py runs it and sets the figures beside those of other tools.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>
#include <random>

#include "walk/exact/fractions.hpp"
#include "walk/settings/rule_text.hpp"
#include "walk/simulation/simulator.hpp"
#include "walk/solving/solution.hpp"

namespace {

using nimwalk::walk::Cell;
using nimwalk::walk::Rules;
namespace walk = nimwalk::walk;

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double clock_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

// Prints the best time of several tries, and the number that the work returns.
template <typename Work>
void measure(std::string_view name, int tries, Work work, double (*now)() = processor_seconds) {
    double best = std::numeric_limits<double>::infinity();
    double answer = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double start = now();
        answer = static_cast<double>(work());
        best = std::min(best, now() - start);
    }
    fmt::print("{} {} {}\n", name, best, answer);
}

// The loop that a student would write, with the board in an array. Returns the number of rolls.
std::uint64_t plain_loop(const Rules& rules, std::uint64_t games) {
    const walk::MoveTable moves(rules);
    std::mt19937 generator(1);
    std::uniform_int_distribution<int> die(static_cast<int>(rules.die().lowest()),
                                           static_cast<int>(rules.die().highest()));
    std::uint64_t rolls = 0;
    std::uint64_t rounds = 0;
    for (std::uint64_t game = 0; game < games; ++game) {
        for (auto cell = static_cast<std::uint32_t>(rules.board().start()); cell != moves.last();
             ++rolls) {
            const walk::MoveTable::Move move = moves.after(cell, die(generator));
            cell = move.cell;
            rounds += move.rounds;
        }
    }
    return rounds >= games ? rolls : 0;
}

// A run lasts about half a second, so that starting the second thread counts for little.
void measure_simulation(const std::string& name, const Rules& rules, std::uint64_t games) {
    walk::Simulator simulator(rules);
    measure(name + "_plain", 3, [&] { return plain_loop(rules, games / 40); });
    measure(name + "_one", 3, [&] { return simulator.run(games, 1, 1).rolls; });
    measure(
        name + "_two", 3, [&] { return simulator.run(games, 1, 2).rolls; }, clock_seconds);
    for (const walk::InstructionSet& instructions : walk::usable_instruction_sets()) {
        if (instructions.name == "AVX2") {
            simulator.use(instructions);
            measure(name + "_avx2", 3, [&] { return simulator.run(games, 1, 1).rolls; });
        }
    }
}

// Ladders and snakes by turns, each passing over others. walk.py lays out the same ones.
walk::Board board_with_jumps() {
    walk::Board board(1'000'000);
    for (Cell jump = 0; jump < 100; ++jump) {
        const Cell from = 40'000 + 9'001 * jump;
        board.add_jump({from, jump % 2 == 0 ? from + 25'000 : from - 30'000});
    }
    return board;
}

// Jumps between cells from all over the board, so that a token may go round many times.
walk::Board scattered_board() {
    walk::Board board(1'000'000);
    for (Cell jump = 1; jump <= 100; ++jump) {
        board.add_jump({jump * jump * 7'919 % 999'983, jump * jump * jump * 104'729 % 999'983});
    }
    return board;
}

// Throws if a figure is missing.
double mean_with_every_figure(const walk::Board& board) {
    const walk::Solution solution = walk::solve({board, walk::Die::range(1, 6), 2});
    for (const walk::Duration& rounds : {solution.token, solution.game}) {
        if (!rounds.mode.value || !rounds.median.value || !rounds.percentile_90.value ||
            !rounds.percentile_99.value || !solution.seat_odds.value) {
            throw std::runtime_error("A figure is out of reach.");
        }
    }
    return solution.token.moments.mean.value.value();
}

double decimal_mean(const Rules& rules) {
    return *walk::find_moments(rules, walk::Reach(rules)).mean.value;
}

void measure_solving() {
    const auto with_d6 = [](const walk::Board& board) {
        return Rules(board, walk::Die::range(1, 6));
    };
    const auto exact_digits = [&](Cell length) {
        return walk::find_fractions(with_d6(walk::Board(length))).mean->size();
    };
    measure("exact_10000", 5, [&] { return exact_digits(10'000); });
    measure("exact_million", 1, [&] { return exact_digits(1'000'000); });
    measure("decimal_trillion", 5,
            [&] { return decimal_mean(with_d6(walk::Board(1'000'000'000'000))); });
    measure("median_million", 3, [&] {
        return *walk::solve({walk::Board(1'000'000), walk::Die::range(1, 6), 4}).game.median.value;
    });
    measure("figures_jumps", 1, [&] { return mean_with_every_figure(board_with_jumps()); });
    measure("figures_scattered", 1, [&] { return mean_with_every_figure(scattered_board()); });
    measure("decimal_jumps", 5, [&] { return decimal_mean(with_d6(board_with_jumps())); });
}

}  // namespace

int main() {
    try {
        measure_solving();
        measure_simulation("hundred", walk::parse_rules({.length = "100"}), 30'000'000);
        measure_simulation("default", Rules(), 100'000'000);
        measure_simulation("snakes", walk::parse_rules({.board = "snakes"}), 8'000'000);
        measure_simulation("again_wait",
                           walk::parse_rules({.length = "100", .again = "3", .wait = {"50:2"}}),
                           15'000'000);
        measure_simulation("backward", walk::parse_rules({.length = "100", .die = "-1..3"}),
                           8'000'000);
        measure_simulation("snakes_again", walk::parse_rules({.board = "snakes", .again = "6"}),
                           8'000'000);
        return 0;
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
