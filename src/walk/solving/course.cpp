#include "walk/solving/course.hpp"

#include <algorithm>
#include <deque>

#include "walk/solving/spectrum/spectrum.hpp"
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

// A jump of this many cells parts a token's chances so far that flying is seldom enough.
constexpr Cell long_jump = 1'000;

// In the units of Effort, for all the tokens together.
constexpr std::uint64_t work_for_spectra = 2'000'000'000;

struct Plan {
    std::optional<Flight> flight;
    double work_a_round = 0;
    double work_offered = work_for_a_glance;  ///< For rounds that nobody asked for.
    std::uint64_t most_rounds = max_listed_rounds;
};

Plan make_plan(const Rules& rules, const Moments& moments) {
    const Board& board = rules.board();
    const auto length = static_cast<double>(rules.last_place());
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

// Hands each entrant's rounds to the seats that it stands for.
class Recorder {
public:
    Recorder(const Lineup& lineup, Tolerance tolerance, double error_bound)
        : lineup_(lineup),
          course_{Timeline(tolerance), std::nullopt, error_bound},
          seats_(lineup.seats.size()) {
        std::vector<Moments> tokens;
        tokens.reserve(lineup.seats.size());
        for (const std::size_t entrant : lineup.seats) {
            tokens.push_back(lineup.entrants[entrant].moments);
        }
        if (tokens.size() > 1) {
            course_.race.emplace(tokens, tolerance);
        }
    }

    Course& course() { return course_; }

    /// Adds a round. `next(entrant)` returns that entrant's, or nothing to give up, and then so
    /// does this, by returning false.
    template <typename Next>
    bool record(const Next& next) {
        rounds_.clear();
        for (std::size_t entrant = 0; entrant < lineup_.entrants.size(); ++entrant) {
            const bool sits_out = course_.token.size() < lineup_.entrants[entrant].delay;
            const std::optional<Round> round = sits_out ? Round() : next(entrant);
            if (!round) {
                return false;
            }
            rounds_.push_back(*round);
        }
        course_.token.add(rounds_.front());
        if (course_.race) {
            for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
                seats_[seat] = rounds_[lineup_.seats[seat]];
            }
            course_.race->add(seats_);
        }
        return true;
    }

private:
    const Lineup& lineup_;
    Course course_;
    std::vector<Round> rounds_;  ///< By entrant.
    std::vector<Round> seats_;
};

const Lineup::Entrant& slowest_of(const Lineup& lineup) {
    return *std::max_element(
        lineup.entrants.begin(), lineup.entrants.end(), [](const auto& one, const auto& other) {
            return one.moments.rounds_to_settle < other.moments.rounds_to_settle;
        });
}

Course by_stepping(const Lineup& lineup, Plan plan, std::uint64_t rounds_asked,
                   Progress& progress) {
    if (static_cast<double>(rounds_asked) * plan.work_a_round > work_on_request) {
        rounds_asked = 0;
    }
    if (plan.flight && plan.work_offered < work_unasked && rounds_asked == 0) {
        plan.flight.reset();  // Even one flight is more than a glance.
    }
    Recorder recorder(lineup, {}, plan.flight ? flown_error_bound : 0);
    std::deque<Spread> spreads;
    for (const Lineup::Entrant& entrant : lineup.entrants) {
        spreads.emplace_back(entrant.rules, entrant.reach, plan.flight);
    }
    const Timeline& token = recorder.course().token;
    const auto next = [&](std::size_t entrant) -> std::optional<Round> {
        const double allowed =
            token.size() <= rounds_asked ? 2 * work_on_request : plan.work_offered;
        const double expected = std::max(static_cast<double>(rounds_asked + 1),
                                         lineup.entrants[entrant].moments.rounds_to_settle);
        for (bool is_over = token.size() == lineup.entrants[entrant].delay; !is_over;
             is_over = spreads[entrant].roll()) {
            if (static_cast<double>(spreads[entrant].work()) > allowed) {
                return std::nullopt;
            }
            progress.report("Following the rounds",
                            std::min(static_cast<double>(token.size()) / expected, 1.0));
        }
        return spreads[entrant].round();
    };
    while (recorder.record(next) && token.size() <= plan.most_rounds &&
           (token.size() <= rounds_asked || !recorder.course().is_complete())) {
    }
    return std::move(recorder.course());
}

std::optional<Course> by_spectra(const Lineup& lineup, std::uint64_t rounds_asked,
                                 Progress& progress) {
    std::vector<Spectrum> spectra;
    Tolerance tolerance;
    std::uint64_t end = rounds_asked;
    for (const Lineup::Entrant& entrant : lineup.entrants) {
        std::optional<Spectrum> spectrum = Spectrum::of(
            entrant.rules, entrant.moments, work_for_spectra / lineup.entrants.size(), progress);
        if (!spectrum) {
            return std::nullopt;
        }
        tolerance = {std::max(tolerance.finished, spectrum->tolerance().finished),
                     spectrum->tolerance().walking};
        end = std::max(end, entrant.delay + spectrum->end());
        spectra.push_back(std::move(*spectrum));
    }
    Recorder recorder(lineup, tolerance, tolerance.walking);
    for (std::uint64_t round = 0; round <= end; ++round) {
        if (round % 65'536 == 0) {
            progress.report("Following the rounds",
                            static_cast<double>(round) / static_cast<double>(end + 1));
        }
        recorder.record([&](std::size_t entrant) { return spectra[entrant].next(); });
    }
    return std::move(recorder.course());
}

bool has_long_jump(const Board& board) {
    return std::any_of(board.jumps().begin(), board.jumps().end(), [](const auto& jump) {
        return std::max(jump.first, jump.second) - std::min(jump.first, jump.second) >= long_jump;
    });
}

}  // namespace

// Stepping keeps even the faintest chances right, so it comes first unless it is likely to fail.
Course follow(const Lineup& lineup, std::uint64_t rounds_asked, Progress& progress) {
    const Lineup::Entrant& slowest = slowest_of(lineup);
    const Board& board = slowest.rules.board();
    if (board.length() > max_tabled_length / lineup.entrants.size()) {
        return std::move(Recorder(lineup, {}, 0).course());
    }
    Plan plan = make_plan(slowest.rules, slowest.moments);
    const bool spectra_first = plan.flight && has_long_jump(board);
    if (auto course = spectra_first ? by_spectra(lineup, rounds_asked, progress) : std::nullopt) {
        return std::move(*course);
    }
    Course stepped = by_stepping(lineup, std::move(plan), rounds_asked, progress);
    if (stepped.is_complete() || spectra_first || board.length() <= shortest_flown_length) {
        return stepped;
    }
    return by_spectra(lineup, rounds_asked, progress).value_or(std::move(stepped));
}

}  // namespace nimwalk::walk
