// A computer that is said to be smart wins whenever it can.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

Sighting missed_win(const NimGame& game, const Play& play, const OnePile& rules) {
    const Marbles better = *rules.better_take(play.pile, play.take);
    return {FaultKind::smart_missed_win, game.scene, play.at,
            fmt::format("With {} the smart computer took {}; taking {} to leave {} wins.",
                        marbles_in_words(play.pile), play.take, better, play.pile - better),
            "Check the piles that the strategy aims to leave, from the largest to the smallest."};
}

std::size_t chances_to_win_in(const NimGame& game, const OnePile& rules) {
    return std::count_if(game.plays.begin(), game.plays.end(), [&rules](const Play& play) {
        return play.by_computer() && rules.choices(play.pile) > 1 && rules.winning_take(play.pile);
    });
}

/// No game is said to be a smart computer's. If a coin chose one all the same, a bet that each set
/// is a novice's would be at best fair.
Result look_for_unnamed_smart(const NimReading& reading) {
    constexpr double stake = 0.9;
    double wealth = 1;
    std::size_t sets = 0;
    std::size_t chances = 0;
    bool any_weak = false;
    for (const NimGame& game : reading.games) {
        const bool is_weak =
            game.skill == Meaning::weak || missed_win_in(game, *reading.rules) != nullptr;
        any_weak = any_weak || (game.is_against_computer() && is_weak);
        chances += game.is_against_computer() ? chances_to_win_in(game, *reading.rules) : 0;
        if (opens_fresh_set(game) && wealth * false_alarm_rate < 1) {
            wealth *= is_weak ? 1 + stake : 1 - stake;
            ++sets;
        }
    }
    if (wealth * false_alarm_rate >= 1) {
        return missing_feature(
            reading, fmt::format("In {}, no computer played to win.", counted(sets, "play set")),
            "Let a coin decide which computer plays.");
    }
    if (!any_weak && chances >= sets_to_rule_out_a_coin()) {
        return Result::held(fmt::format("In {} to win.", counted(chances, "chance")));
    }
    Result result =
        Result::untested("It does not say that its computer is smart.", words_wanted("smart"));
    result.example = first_game_in(reading);
    result.games_wanted = wealth >= 1 ? 1 : 0;
    return result;
}

Result check_smart(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t chances = 0;
    for (const NimGame& game : reading.games) {
        const bool is_expected =
            reading.exercise->always_smart && !(reading.sceptical && game.level_is_unknown());
        if (!game.is_against_computer() || (game.skill != Meaning::smart && !is_expected)) {
            continue;
        }
        chances += chances_to_win_in(game, *reading.rules);
        if (const Play* play = missed_win_in(game, *reading.rules)) {
            sightings.push_back(missed_win(game, *play, *reading.rules));
        }
    }
    if (chances == 0) {
        return look_for_unnamed_smart(reading);
    }
    return sightings.empty()
               ? Result::held(fmt::format("In {} to win.", counted(chances, "chance")))
               : Result::broken(std::move(sightings));
}

}  // namespace

NimCheck smart_check() {
    return {{"smart", "The smart computer wins whenever it can", Need::if_required}, check_smart};
}

}  // namespace nimwalk::referee
