#include "walk/solving/course.hpp"

#include <algorithm>

#include "walk/solving/spread.hpp"

namespace nimwalk::walk {
namespace {

// The work allowed, in the units of Spread::work: for a quick look at a game that seems too long,
// for the usual case, and for rounds that were asked for.
constexpr double work_for_a_glance = 1e7;
constexpr double work_unasked = 8e9;
constexpr double work_on_request = 2e11;

constexpr std::uint64_t max_flown_rounds = 3'000'000;

// Flying gives up the faintest chances, so it is kept for paths that need it and games that can
// spare them.
constexpr Cell shortest_flown_length = 20'000;
constexpr double least_flown_finish = 1e-6;

// Each jump or wait may split a token's chances into lumps, which must all land to pass the next.
constexpr std::size_t most_flown_stops = 8;

struct Plan {
    std::optional<Flight> flight;
    double work_a_round = 0;
    double work_offered = work_for_a_glance;  ///< For rounds that nobody asked for.
    std::uint64_t most_rounds = max_listed_rounds;
};

Plan make_plan(const Rules& rules, const Moments& moments) {
    const Board& board = rules.board();
    const auto length = static_cast<double>(board.length());
    const auto work_a_cell = static_cast<double>(Spread::work_per_cell(rules.die()));
    const double rounds = moments.rounds_to_settle;
    Plan plan{.work_a_round = length * work_a_cell};
    double rounds_played = rounds;
    if (rounds * plan.work_a_round > work_unasked / 2 && board.length() > shortest_flown_length &&
        moments.finish_probability.value.value_or(0) > least_flown_finish) {
        plan.flight = Flight::under(rules);
    }
    if (plan.flight) {
        const double window = std::min(plan.flight->window_after(length), length);
        plan.work_a_round = window * work_a_cell / 2;
        plan.most_rounds = max_flown_rounds;
        if (board.jumps().size() + board.waits().size() <= most_flown_stops) {
            rounds_played = window / plan.flight->pace();
        }
    }
    if (rounds <= static_cast<double>(plan.most_rounds) &&
        rounds_played * plan.work_a_round <= work_unasked / 2) {
        plan.work_offered = work_unasked;
    } else {
        plan.most_rounds = max_listed_rounds;
    }
    return plan;
}

}  // namespace

Course follow(const Rules& rules, const Reach& reach, const Moments& moments,
              std::uint64_t rounds_asked, Progress& progress) {
    Course course;
    if (rules.players() > 1) {
        course.race.emplace(rules.players(), moments);
    }
    if (rules.board().length() > max_tabled_length) {
        return course;
    }
    Plan plan = make_plan(rules, moments);
    if (static_cast<double>(rounds_asked) * plan.work_a_round > work_on_request) {
        rounds_asked = 0;
    }
    if (plan.flight && plan.work_offered < work_unasked && rounds_asked == 0) {
        plan.flight.reset();  // Even one flight is more than a glance.
    }
    course.error_bound = plan.flight ? flown_error_bound : 0;
    const double expected =
        std::max(static_cast<double>(rounds_asked + 1), moments.rounds_to_settle);
    Spread spread(rules, reach, std::move(plan.flight));
    for (bool round_over = true;; round_over = spread.roll()) {
        if (round_over) {
            course.token.add(spread.finished(), spread.walking(), spread.trapped());
            if (course.race) {
                course.race->add(spread.finished(), spread.walking(), spread.trapped());
            }
        }
        const std::size_t rounds = course.token.size();
        const bool asked = rounds <= rounds_asked;
        const bool complete =
            course.token.is_complete() && (!course.race || course.race->is_complete());
        if (static_cast<double>(spread.work()) >
                (asked ? 2 * work_on_request : plan.work_offered) ||
            rounds > plan.most_rounds || (complete && !asked)) {
            return course;
        }
        progress.report("Following the rounds",
                        std::min(static_cast<double>(rounds) / expected, 1.0));
    }
}

}  // namespace nimwalk::walk
