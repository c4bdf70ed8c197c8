#include "walk/solving/solution.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace nimwalk::walk {
namespace {

using Rounds = Figure<std::uint64_t>;

constexpr const char* never_ends = "none: the game never ends";
constexpr const char* too_long_to_follow = "out of reach: too long to follow round by round";

using Shortest = std::optional<std::uint64_t>;

Rounds if_sure(Timeline::Finding finding) {
    return finding.is_sure ? Rounds::of(finding.round)
                           : Rounds::missing("out of reach: two rounds are too close to call");
}

Rounds read_percentile(const Timeline& timeline, const Moments& moments, unsigned percent) {
    if (const auto finding = timeline.percentile(percent)) {
        return if_sure(*finding);
    }
    const std::optional<double> finishing = moments.finish_probability.value;
    if (timeline.last_round() || (finishing && *finishing < percent / 100.0)) {
        return Rounds::missing("infinite: too few games end");
    }
    return Rounds::missing(too_long_to_follow);
}

Figure<Distribution> read_distribution(const Timeline& timeline, Shortest shortest,
                                       std::optional<std::uint64_t> rounds) {
    if (!rounds && !shortest) {
        rounds = 0;
    }
    if (rounds && (!shortest || *rounds < *shortest)) {
        const std::vector<double> zeros(static_cast<std::size_t>(*rounds) + 1);
        return Figure<Distribution>::of({zeros, 1});
    }
    const auto last = rounds ? static_cast<std::size_t>(*rounds) : timeline.last_round();
    if (!last || *last >= timeline.size()) {
        return Figure<Distribution>::missing(too_long_to_follow);
    }
    if (*last > max_listed_rounds) {
        return Figure<Distribution>::missing("out of reach: too many rounds to list");
    }
    std::vector<double> chances = timeline.finished();
    chances.resize(*last + 1);
    return Figure<Distribution>::of({std::move(chances), timeline.unfinished_after(*last)});
}

Duration read_duration(const Timeline& timeline, const Moments& moments, Shortest shortest,
                       std::optional<std::uint64_t> rounds) {
    const auto mode = timeline.mode();
    return {moments,
            mode ? if_sure(*mode) : Rounds::missing(shortest ? too_long_to_follow : never_ends),
            read_percentile(timeline, moments, 50),
            read_percentile(timeline, moments, 90),
            read_percentile(timeline, moments, 99),
            read_distribution(timeline, shortest, rounds)};
}

Figure<std::vector<double>> read_seat_odds(const Course& course, const Lineup& lineup) {
    using Odds = Figure<std::vector<double>>;
    const Figure<double> finishing =
        course.race ? course.race->moments(too_long_to_follow).finish_probability
                    : lineup.entrants.front().moments.finish_probability;
    if (!finishing.value) {
        return Odds::missing(finishing.reason);
    }
    if (!course.race || *finishing.value == 0) {
        return Odds::of(std::vector<double>(lineup.seats.size(), *finishing.value));
    }
    const auto odds = course.race->seat_odds();
    return odds ? Odds::of(*odds) : Odds::missing(too_long_to_follow);
}

Figure<std::vector<Cell>> read_traps(const Lineup& lineup) {
    using Traps = Figure<std::vector<Cell>>;
    std::vector<Cell> all;
    for (const Lineup::Entrant& entrant : lineup.entrants) {
        if (!entrant.reach.lists_every_trap()) {
            return Traps::missing("out of reach: too many to list, the start among them");
        }
        const std::vector<Cell> own = entrant.reach.trap_cells();
        const std::vector<Cell> earlier = std::exchange(all, {});
        std::set_union(earlier.begin(), earlier.end(), own.begin(), own.end(),
                       std::back_inserter(all));
    }
    return Traps::of(all);
}

const Reach& quickest_of(const Lineup& lineup) {
    const auto is_quicker = [](const Lineup::Entrant& one, const Lineup::Entrant& other) {
        return one.reach.shortest().value_or(UINT64_MAX) <
               other.reach.shortest().value_or(UINT64_MAX);
    };
    return std::min_element(lineup.entrants.begin(), lineup.entrants.end(), is_quicker)->reach;
}

}  // namespace

Solution solve(const Rules& rules, std::optional<std::uint64_t> rounds, Progress& progress) {
    const Lineup lineup(rules, Standing(rules), progress);
    const Lineup::Entrant& first = lineup.entrants.front();
    const Reach& quickest = quickest_of(lineup);
    const Course course = follow(lineup, rounds.value_or(0), progress);
    Solution solution{
        .token = read_duration(course.token, first.moments, first.reach.shortest(), rounds),
        .traps = read_traps(lineup),
        .shortest =
            quickest.can_finish() ? Rounds::of(*quickest.shortest()) : Rounds::missing(never_ends),
        .shortest_rolls = quickest.shortest_rolls(),
        .seat_odds = read_seat_odds(course, lineup),
        .error_bound = course.error_bound * rules.players()};
    if (!course.race) {
        solution.game = solution.token;
        return solution;
    }
    // If the first seat is soon trapped, the game needs more rounds than its token.
    const Timeline& game = course.race->timeline();
    if (const auto& listed = solution.token.distribution.value; listed && !rounds) {
        rounds = std::max(listed->chances.size() - 1, game.last_round().value_or(0));
        solution.token.distribution =
            read_distribution(course.token, first.reach.shortest(), rounds);
    }
    solution.game =
        read_duration(game, course.race->moments(too_long_to_follow), quickest.shortest(), rounds);
    solution.total_rolls = course.race->total_rolls(too_long_to_follow);
    return solution;
}

Figure<std::vector<double>> find_seat_odds(const Rules& rules, const Standing& standing,
                                           Progress& progress) {
    const Lineup lineup(rules, standing, progress);
    return read_seat_odds(follow(lineup, 0, progress), lineup);
}

}  // namespace nimwalk::walk
