// Each face comes up as often as it should.
#include <algorithm>
#include <set>

#include "referee/checks/walk/evidence.hpp"
#include "referee/checks/walk/fairness.hpp"

namespace nimwalk::referee {
namespace {

bool shows_places(const WalkGame& game) {
    return game.steps_shown > 0 || game.maps > 0;
}

/// Returns whether the games that show no place have real rolls too. All of them must count or
/// none: any that were picked by how they came out would seem unfair.
bool are_rolls_vouched_for(const WalkReading& reading) {
    const auto& games = reading.games;
    return std::any_of(games.begin(), games.end(), shows_places) ||
           std::none_of(games.begin(), games.end(),
                        [](const WalkGame& game) { return game.departure.has_value(); });
}

/// Near the end, a program may keep quiet about a roll that is too high.
std::vector<walk::Roll> rolls_in(const WalkGame& game, const walk::Die& die, walk::Cell length,
                                 bool shows_overshoots) {
    std::vector<walk::Roll> rolls;
    for (const walk::Step& step : game.steps) {
        if (die.can_show(step.roll) &&
            (shows_overshoots || step.from + std::max<walk::Roll>(die.highest(), 0) <= length)) {
            rolls.push_back(step.roll);
        }
    }
    return rolls;
}

/// A die that is seeded by the clock for each roll is fair at a person's pace, but not at ours. A
/// run with a script has a clock that keeps that pace.
bool changes_only_with_clock(const WalkReading& reading) {
    std::set<walk::Roll> faces;
    for (const WalkGame& game : reading.games) {
        const Transcript& run = *game.scene.run;
        std::int64_t changes = 0;
        for (std::size_t i = 0; i < game.steps.size(); ++i) {
            changes += i > 0 && game.steps[i].roll != game.steps[i - 1].roll ? 1 : 0;
            faces.insert(game.steps[i].roll);
        }
        if (run.script || run.answers.empty() || run.answers.size() + 1 < game.steps.size() ||
            changes > run.answers.back().second - run.second + 1) {
            return false;
        }
    }
    return faces.size() > 1;
}

/// Returns the die to hold the rolls to. One with the wrong faces, which is another check's fault,
/// may still be fair over its own.
std::optional<walk::Die> die_to_test(const WalkReading& reading) {
    const walk::Die& die = reading.rules->die();
    if (lapses_in(reading, Departure::Kind::roll).empty()) {
        return die;
    }
    std::set<walk::Roll> faces;
    for (const WalkGame& game : reading.games) {
        for (const walk::Step& step : game.steps) {
            faces.insert(step.roll);
        }
    }
    const bool is_even = die.outcomes() == die.faces().size();
    if (!is_even || faces.size() < 2 || *faces.begin() < -walk::max_face ||
        *faces.rbegin() > walk::max_face) {
        return std::nullopt;
    }
    return walk::Die::range(*faces.begin(), *faces.rbegin());
}

/// Receives the last game's rolls. A die that is stuck anew in another second is no mere repeat.
void begin_run(FairnessTest& test, const std::vector<walk::Roll>& last, bool clock_has_moved) {
    const bool is_stuck =
        std::adjacent_find(last.begin(), last.end(), std::not_equal_to()) == last.end();
    test.forget_games();
    test.remember(is_stuck && clock_has_moved ? std::vector<walk::Roll>() : last);
}

Result check_die_fair(const WalkReading& reading) {
    const std::optional<walk::Die> die = die_to_test(reading);
    if (!die) {
        return Result::blocked(FaultKind::roll_out_of_range);
    }
    FairnessTest test(*die);
    std::vector<walk::Roll> last;
    const WalkGame* proof = nullptr;
    const WalkGame* before = nullptr;
    const bool shows_overshoots = overshoots_in(reading) > 0;
    const bool are_vouched_for = are_rolls_vouched_for(reading);
    bool varies = false;
    for (const WalkGame& game : reading.games) {
        std::vector<walk::Roll> rolls;
        if (shows_places(game) || (are_vouched_for && (game.is_over || game.departure))) {
            rolls = rolls_in(game, *die, reading.rules->board().length(), shows_overshoots);
        }
        // A clock's seed comes back only in the next run, but one text may repeat any of its games.
        if (before != nullptr && before->scene.run != game.scene.run) {
            begin_run(test, last, game.scene.run->second != before->scene.run->second);
        }
        test.add_game(rolls);
        if (proof == nullptr && test.is_unfair()) {
            proof = &game;
        }
        varies = varies || (before != nullptr && rolls != last);
        last = rolls;
        before = &game;
    }
    // Games that a wild roll spoilt have lost that roll, so the rest may only seem unfair.
    if (proof != nullptr && die->faces() != reading.rules->die().faces()) {
        return Result::blocked(FaultKind::roll_out_of_range);
    }
    if (proof != nullptr && changes_only_with_clock(reading)) {
        Result result = Result::untested(
            "Its rolls change only with the clock, so the die could not be tested.",
            {"Check that the program seeds its random numbers once, and not for each roll."});
        result.bars_a_pass = true;
        return result;
    }
    if (proof != nullptr) {
        return Result::broken({{FaultKind::unfair_die, proof->scene, proof->scene.span.end - 1,
                                test.describe(), test.likely_cause()}});
    }
    if (!varies && before != nullptr && before->scene.run != reading.games.front().scene.run &&
        last.size() > 1 && reading.rules->die().faces().size() > 1) {
        Result result = Result::untested(
            "Every game was the same, so the die could not be tested.",
            {"Check that the program seeds its random numbers afresh in each run."});
        result.bars_a_pass = true;
        result.games_wanted = 1;
        return result;
    }
    constexpr std::size_t rolls_a_face = 10;
    Result result = test.rolls() >= rolls_a_face * die->faces().size()
                        ? Result::held(fmt::format("In {}, no face was shown to be favoured.",
                                                   counted(test.rolls(), "roll")))
                        : Result::untested("There were too few different rolls to tell.");
    result.games_wanted = test.is_suspect() ? 1 : 0;
    return result;
}

}  // namespace

WalkCheck die_fair_check() {
    return {{"die-fair", "The die is fair"}, check_die_fair};
}

}  // namespace nimwalk::referee
