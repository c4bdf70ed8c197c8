#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/walk/commands.hpp"
#include "cli/walk/report.hpp"
#include "cli/walk/rule_options.hpp"
#include "walk/simulation/simulator.hpp"
#include "walk/solving/solution.hpp"

namespace nimwalk::cli {
namespace {

constexpr std::uint64_t usual_games = 100'000;

struct SimulatedWalk {
    walk::Rules rules;
    walk::Moments exact_token;
    walk::Moments exact_game;
    std::uint64_t seed = 0;
    walk::Tally tally;
};

std::vector<double> as_shares(const std::vector<std::uint64_t>& counts, std::uint64_t games) {
    std::vector<double> shares;
    shares.reserve(counts.size());
    for (const std::uint64_t count : counts) {
        shares.push_back(static_cast<double>(count) / static_cast<double>(games));
    }
    return shares;
}

std::string mean_text(const walk::Histogram& lengths) {
    const std::string mean = decimal_text(lengths.mean());
    const std::optional<double> error = lengths.standard_error();
    return error ? fmt::format("{} (standard error {})", mean, decimal_text(*error, 3)) : mean;
}

std::string exact_mean_text(const walk::Histogram& lengths, const walk::Figure<double>& exact) {
    if (!exact.value) {
        return exact.reason;
    }
    const double error = lengths.standard_error().value_or(0);
    return error > 0 ? fmt::format("{} ({:.2f} standard errors away)", decimal_text(*exact.value),
                                   std::abs(lengths.mean() - *exact.value) / error)
                     : decimal_text(*exact.value);
}

void print_lengths(const walk::Histogram& lengths, const walk::Moments& exact, WalkReport& report) {
    report.line("Mean rounds", mean_text(lengths));
    report.line("Exact mean", exact_mean_text(lengths, exact.mean));
    if (const auto variance = lengths.variance(); variance && exact.variance.value) {
        report.line("Variance", decimal_text(*variance));
        report.line("Exact variance", decimal_text(*exact.variance.value));
    }
}

void print_run_text(const SimulatedWalk& run, Console& console) {
    const walk::Histogram& game = run.tally.game;
    const std::uint64_t games = game.games();
    const bool rivals = run.rules.players() > 1;
    WalkReport report(console, run.rules);
    report.line("Games", with_commas(games));
    report.line("Seed", std::to_string(run.seed));
    report.line("Rolls", with_commas(run.tally.rolls));
    if (rivals) {
        console.print("\n{}\n", whole_game_heading);
    }
    print_lengths(game, run.exact_game, report);
    report.seats(as_shares(run.tally.wins, games), 6);
    report.bars("Games", as_shares(game.counts(), games),
                static_cast<double>(game.unlisted()) / static_cast<double>(games), false);
    if (rivals) {
        console.write("\nFor Player A's token, walked to the end:\n");
        print_lengths(run.tally.token, run.exact_token, report);
    }
}

void write_lengths(const walk::Histogram& lengths, const walk::Moments& exact, JsonWriter& json) {
    json.field("mean", lengths.mean())
        .field("variance", lengths.variance())
        .field("standard_error", lengths.standard_error())
        .field("median", lengths.percentile(50))
        .field("percentile_90", lengths.percentile(90))
        .field("percentile_99", lengths.percentile(99))
        .field("exact_mean", exact.mean.value)
        .field("exact_variance", exact.variance.value)
        .list("histogram", lengths.counts())
        .field("beyond", lengths.unlisted());
}

void print_run_json(const SimulatedWalk& run, Console& console) {
    JsonWriter json = console.json();
    json.begin_object().field("games", run.tally.game.games()).field("seed", run.seed);
    json.field("rolls", run.tally.rolls).list("seat_wins", run.tally.wins);
    write_lengths(run.tally.token, run.exact_token, json);
    write_lengths(run.tally.game, run.exact_game, json.key("game").begin_object());
    json.end_object().end_object();
}

void print_run_csv(const walk::Tally& tally, Console& console) {
    const bool rivals = tally.wins.size() > 1;
    const auto row = [&](const auto& rounds, const auto& token, const auto& game) {
        console.print("{},{}{}\n", rounds, token, rivals ? fmt::format(",{}", game) : "");
    };
    const auto count = [](const walk::Histogram& lengths, std::size_t rounds) {
        return rounds < lengths.counts().size() ? lengths.counts()[rounds] : 0;
    };
    row("rounds", "games", "whole_games");
    const std::size_t rows = std::max(tally.token.counts().size(), tally.game.counts().size());
    for (std::size_t rounds = 0; rounds < rows; ++rounds) {
        row(rounds, count(tally.token, rounds), count(tally.game, rounds));
    }
    if (tally.token.unlisted() > 0) {
        row("more", tally.token.unlisted(), tally.game.unlisted());
    }
}

int simulate_walk(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto games = arguments.number("--games", {1, walk::max_games}).value_or(usual_games);
    const std::uint64_t seed = read_seed(arguments);
    const unsigned threads = read_threads(arguments);
    const walk::Rules rules = read_walk_rules(arguments);
    const walk::Simulator simulator(rules, console.progress());
    SimulatedWalk run{rules, simulator.moments(), simulator.moments(), seed,
                      simulator.run(games, seed, threads, console.progress())};
    if (rules.players() > 1 && format != Format::csv) {
        run.exact_game = walk::solve(rules, std::nullopt, console.progress()).game.moments;
    }
    if (format == Format::json) {
        print_run_json(run, console);
    } else if (format == Format::csv) {
        print_run_csv(run.tally, console);
    } else {
        print_run_text(run, console);
    }
    return exit_done;
}

}  // namespace

Command walk_simulate_command() {
    return {
        .name = "simulate",
        .summary = "Play many games, and compare them with the exact answer",
        .options = joined({{"--games", "N", "Games to play (100,000)"},
                           seed_option(),
                           threads_option(),
                           json_option(),
                           csv_option()},
                          walk_rule_options()),
        .examples = {"nimwalk walk simulate",
                     "nimwalk walk simulate --board snakes --players 4 --games 1e7 --seed 1"},
        .run = simulate_walk,
    };
}

}  // namespace nimwalk::cli
