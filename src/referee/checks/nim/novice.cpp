// There is a computer that takes a legal number at random.
//
// Gamblers bet at fair odds that it takes the fewest, the most, or the winning number. By Ville's
// inequality, a random player ever multiplies their stake by N with chance at most 1/N. They bet on
// one move a game, since moves within a second may share one draw of a clock-seeded generator.
// Another bets that it never takes the most, which shows soonest where there is little choice.
#include <algorithm>
#include <array>
#include <numeric>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t moves_to_hold = 20;
constexpr double suspicious_habit_wealth = 100;

class RandomnessTest {
public:
    void bet_on(const Play& play, const OnePile& rules) {
        constexpr double stake = 0.9;
        const std::array guesses{rules.fewest(play.pile), rules.most(play.pile),
                                 *rules.winning_take(play.pile)};
        for (std::size_t i = 0; i < guesses.size(); ++i) {
            const bool won = play.take == guesses[i];
            hits_[i] += won ? 1 : 0;
            wealths_[i] *=
                1 - stake + (won ? stake * static_cast<double>(rules.choices(play.pile)) : 0);
        }
        ++moves_;
    }

    std::size_t moves() const { return moves_; }
    double wealth() const { return std::accumulate(wealths_.begin(), wealths_.end(), 0.0); }

    std::string describe() const {
        const std::size_t best =
            std::max_element(wealths_.begin(), wealths_.end()) - wealths_.begin();
        return fmt::format("In {} of {} games, the novice's first free move was {}.", hits_[best],
                           moves_,
                           std::array{"the smallest", "the largest", "the winning one"}[best]);
    }

private:
    std::array<double, 3> wealths_{1.0 / 3, 1.0 / 3, 1.0 / 3};
    std::array<std::size_t, 3> hits_{};
    std::size_t moves_ = 0;
};

/// Returns the computer's first move with a choice and a win in it, if the game is a novice's.
const Play* novice_move_in(const NimGame& game, const NimReading& reading) {
    const OnePile& rules = *reading.rules;
    const auto play = std::find_if(game.plays.begin(), game.plays.end(), [&rules](const Play& one) {
        return one.by_computer() && rules.choices(one.pile) > 1 && rules.winning_take(one.pile);
    });
    if (!game.is_against_computer() || !game.is_fresh || play == game.plays.end() ||
        !rules.allows(play->pile, play->take)) {
        return nullptr;
    }
    // A computer that does not say what it is shows it by letting a later win go.
    const bool seems_weak = game.skill == Meaning::none && !reading.sceptical &&
                            missed_win_in(game, rules, play - game.plays.begin() + 1) != nullptr;
    return game.skill == Meaning::weak || seems_weak ? &*play : nullptr;
}

/// Returns the first move with only a few choices, if the game is said to be a novice's.
const Play* narrow_move_in(const NimGame& game, const OnePile& rules) {
    constexpr Marbles few = 4;
    const auto play = std::find_if(game.plays.begin(), game.plays.end(), [&rules](const Play& one) {
        return one.by_computer() && rules.choices(one.pile) > 1 && rules.choices(one.pile) <= few;
    });
    const bool counts = game.is_against_computer() && game.is_fresh && game.skill == Meaning::weak;
    return counts && play != game.plays.end() ? &*play : nullptr;
}

/// The whole stake is bet each time, so one take of the most ends the bet.
std::optional<Sighting> never_takes_the_most(const NimReading& reading) {
    const OnePile& rules = *reading.rules;
    double wealth = 1;
    std::size_t moves = 0;
    std::optional<Sighting> sighting;
    for (const NimGame& game : reading.games) {
        const Play* play = narrow_move_in(game, rules);
        if (play == nullptr) {
            continue;
        }
        if (play->take >= rules.most(play->pile)) {
            return std::nullopt;
        }
        const auto choices = static_cast<double>(rules.choices(play->pile));
        wealth *= choices / (choices - 1);
        ++moves;
        if (wealth * false_alarm_rate >= 1) {
            sighting = {FaultKind::novice_not_random, game.scene, play->at,
                        fmt::format("In {}, the novice never took the most allowed from a small "
                                    "pile, unless it had to.",
                                    counted(moves, "game")),
                        "Draw its take from a range that includes the upper limit."};
        }
    }
    return sighting;
}

Result check_novice(const NimReading& reading) {
    RandomnessTest test;
    std::size_t sets = 0;
    bool any_weak = false;
    for (const NimGame& game : reading.games) {
        sets += opens_fresh_set(game) ? 1 : 0;
        any_weak =
            any_weak ||
            (game.is_against_computer() && game.skill != Meaning::smart &&
             (game.skill == Meaning::weak || missed_win_in(game, *reading.rules) != nullptr));
        if (const Play* play = novice_move_in(game, reading)) {
            test.bet_on(*play, *reading.rules);
            if (test.wealth() * false_alarm_rate >= 1) {
                return Result::broken(
                    {{FaultKind::novice_not_random, game.scene, play->at, test.describe(),
                      "Draw the novice's take afresh for every move, from all the legal ones."}});
            }
        }
    }
    if (auto sighting = never_takes_the_most(reading)) {
        return Result::broken({std::move(*sighting)});
    }
    if (test.moves() >= moves_to_hold && test.wealth() < suspicious_habit_wealth) {
        return Result::held(fmt::format(
            "In {}, it favoured neither the smallest take, nor the largest, nor the winning one.",
            counted(test.moves(), "game")));
    }
    if (!any_weak && sets >= sets_to_rule_out_a_coin()) {
        return missing_feature(
            reading,
            fmt::format("In {}, the computer was never a novice.", counted(sets, "play set")),
            "Let a coin decide which computer plays.");
    }
    return Result::unsettled(
        fmt::format("Only {} against a novice could be tested.", counted(test.moves(), "game")));
}

}  // namespace

NimCheck novice_check() {
    return {{"novice", "The novice computer plays at random", Need::if_required}, check_novice};
}

}  // namespace nimwalk::referee
