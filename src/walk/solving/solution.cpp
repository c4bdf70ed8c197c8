#include "walk/solving/solution.hpp"

namespace nimwalk::walk {
namespace {

using Rounds = Figure<std::uint64_t>;

constexpr const char* never_ends = "none: the game never ends";
constexpr const char* too_long_to_follow = "out of reach: too long to follow round by round";

Rounds read_percentile(const Timeline& timeline, const Moments& moments, unsigned percent) {
    if (const auto round = timeline.percentile(percent / 100.0)) {
        return Rounds::of(*round);
    }
    const std::optional<double> finishing = moments.finish_probability.value;
    if (timeline.last_round() || (finishing && *finishing < percent / 100.0)) {
        return Rounds::missing("infinite: too few games end");
    }
    return Rounds::missing(too_long_to_follow);
}

Figure<Distribution> read_distribution(const Timeline& timeline, const Reach& reach,
                                       std::optional<std::uint64_t> rounds) {
    if (!rounds && !reach.can_finish()) {
        rounds = 0;
    }
    if (rounds && (!reach.can_finish() || *rounds < *reach.shortest())) {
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

Duration read_duration(const Timeline& timeline, const Moments& moments, const Reach& reach,
                       std::optional<std::uint64_t> rounds) {
    const auto mode = timeline.mode();
    return {moments,
            mode ? Rounds::of(*mode)
                 : Rounds::missing(reach.can_finish() ? too_long_to_follow : never_ends),
            read_percentile(timeline, moments, 50),
            read_percentile(timeline, moments, 90),
            read_percentile(timeline, moments, 99),
            read_distribution(timeline, reach, rounds)};
}

Figure<std::vector<double>> read_seat_odds(const Course& course, const Moments& moments,
                                           unsigned seats) {
    using Odds = Figure<std::vector<double>>;
    const Figure<double>& finishing = moments.finish_probability;
    if (!finishing.value) {
        return Odds::missing(finishing.reason);
    }
    if (!course.race || *finishing.value == 0) {
        return Odds::of(std::vector<double>(seats, *finishing.value));
    }
    const auto odds = course.race->seat_odds();
    return odds ? Odds::of(*odds) : Odds::missing(too_long_to_follow);
}

}  // namespace

Solution solve(const Rules& rules, std::optional<std::uint64_t> rounds, Progress& progress) {
    using Traps = Figure<std::vector<Cell>>;
    const Reach reach(rules, progress);
    const Moments moments = find_moments(rules, reach, progress);
    const Course course = follow(rules, reach, moments, rounds.value_or(0), progress);
    Solution solution{
        .token = read_duration(course.token, moments, reach, rounds),
        .traps = reach.lists_every_trap()
                     ? Traps::of(reach.traps())
                     : Traps::missing("out of reach: too many to list, the start among them"),
        .shortest =
            reach.can_finish() ? Rounds::of(*reach.shortest()) : Rounds::missing(never_ends),
        .shortest_rolls = reach.shortest_rolls(),
        .seat_odds = read_seat_odds(course, moments, rules.players()),
        .error_bound = course.error_bound * rules.players()};
    if (const auto& listed = solution.token.distribution.value) {
        rounds = listed->chances.size() - 1;
    }
    solution.game = course.race
                        ? read_duration(course.race->timeline(),
                                        course.race->moments(too_long_to_follow), reach, rounds)
                        : solution.token;
    return solution;
}

}  // namespace nimwalk::walk
