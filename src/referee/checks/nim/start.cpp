// Games start within the range, and from all of it. The usual slip is a range that is one short,
// and only many draws can show that an end of it never comes up.
#include <algorithm>
#include <cmath>
#include <utility>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::uint64_t few_marbles = 10;

class StartSurvey {
public:
    explicit StartSurvey(Range expected)
        : expected_(expected), seen_{expected.high, expected.low} {}

    void add(const NimGame& game) {
        if (!game.is_fresh || std::exchange(last_, game.start->pile) == game.start->pile) {
            ++repeats_;
            return;
        }
        const auto start = std::max(static_cast<std::uint64_t>(game.start->pile), expected_.low);
        seen_ = {std::min(seen_.low, start), std::max(seen_.high, start)};
        if (++draws_ == 1) {
            first_ = &game;
        }
    }

    Result result() const {
        const std::string range =
            fmt::format("{} ran from {} to {}", counted(draws_, "draw"), seen_.low, seen_.high);
        if (unseen() == 0 && draws_ > 0) {
            return Result::held(range + '.');
        }
        // At least half of the unseen piles lie at one end.
        if (draws_ == 0 || static_cast<double>(draws_) < draws_to_rule_out((unseen() + 1) / 2)) {
            Result result =
                Result::untested(fmt::format("{} are too few to be sure of both ends of the range.",
                                             counted(draws_ + repeats_, "game")),
                                 {"Play more --games."});
            // A program that repeats itself would take too long.
            result.games_wanted =
                repeats_ <= draws_ + 1
                    ? static_cast<std::size_t>(std::min(draws_to_rule_out(1), 1e9)) + 1 - draws_
                    : 0;
            return result;
        }
        if (unseen() > 2) {  // More likely another exercise than a slip.
            return Result::untested(range + " only.",
                                    {"If that is the exercise's range, give --pile."});
        }
        return Result::broken(
            {{FaultKind::start_out_of_range, first_->scene, first_->start->at,
              fmt::format("In {} games, none started with {} marbles.", with_commas(draws_),
                          seen_.high < expected_.high ? expected_.high : expected_.low),
              "Draw from high - low + 1 values and add low."}});
    }

private:
    std::uint64_t unseen() const {
        return (seen_.low - expected_.low) + (expected_.high - seen_.high);
    }

    /// Returns how many fair draws miss so many piles, at either end, no more often than a false
    /// alarm.
    double draws_to_rule_out(std::uint64_t piles) const {
        const double width = static_cast<double>(expected_.high - expected_.low) + 1;
        return std::log(false_alarm_rate / 2) / std::log1p(-static_cast<double>(piles) / width);
    }

    Range expected_;
    Range seen_;
    const NimGame* first_ = nullptr;
    std::optional<Marbles> last_;
    std::size_t draws_ = 0;
    std::size_t repeats_ = 0;
};

Result check_start(const NimReading& reading) {
    const Range expected = reading.exercise->start;
    std::vector<Sighting> sightings;
    Range playable = expected;  // A game that is over at once may show no pile.
    while (playable.low < playable.high && playable.low < few_marbles &&
           reading.rules->is_over(static_cast<Marbles>(playable.low))) {
        ++playable.low;
    }
    StartSurvey survey(playable);
    std::size_t starts = 0;
    for (const NimGame& game : reading.games) {
        // Numbers with no move after them may be a summary, unless they open the run.
        const bool opens =
            game.was_played() || (game.is_first && !reading.is_pasted && reading.games_played > 0);
        if (!game.start_is_drawn || !opens) {
            continue;
        }
        ++starts;
        if (game.start->pile >= 0 && expected.contains(game.start->pile)) {
            survey.add(game);
            continue;
        }
        sightings.push_back(
            {FaultKind::start_out_of_range, game.scene, game.start->at,
             fmt::format("The game started with {}; the range is {} to {}.",
                         marbles_in_words(game.start->pile), expected.low, expected.high),
             "Draw from high - low + 1 values and add low."});
        sightings.back().mend = "If the exercise has another range, give --pile.";
    }
    if (sightings.empty() && starts > 0 && !reading.is_pasted) {
        return survey.result();
    }
    return Result::of(std::move(sightings), starts, "game",
                      Result::untested("It was not seen to draw a starting pile."));
}

}  // namespace

NimCheck start_check() {
    return {{"start", "Games start within the range", Need::if_shown, Experiment::openings},
            check_start};
}

}  // namespace nimwalk::referee
