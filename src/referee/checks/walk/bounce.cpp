// A roll that would pass the last cell does what --overshoot says.
#include <algorithm>
#include <cmath>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

/// Returns how many of the rolls should have overshot, on average.
double expected_overshoots(const WalkReading& reading) {
    const walk::Die& die = reading.rules->die();
    const walk::Board& board = reading.rules->board();
    double expected = 0;
    for (const WalkGame& game : reading.games) {
        for (const walk::Step& step : game.steps) {
            for (const walk::Die::Face& face : die.faces()) {
                expected += board.step(step.from, face.value).overshot ? die.chance_of(face) : 0;
            }
        }
    }
    return expected;
}

Result check_bounce(const WalkReading& reading) {
    if (is_masked_by(reading, Departure::Kind::step)) {
        return Result::blocked(FaultKind::wrong_step);
    }
    const bool bounces = reading.rules->board().overshoot() == walk::Overshoot::bounce;
    std::vector<Sighting> sightings;
    const char* cause =
        bounces ? "Walk to the last cell, then back by what is left of the roll."
                : "Check what happens when the roll is more than the way to the last cell.";
    for (const auto [game, departure] : lapses_in(reading, Departure::Kind::bounce)) {
        sightings.push_back({FaultKind::wrong_bounce, game->scene, departure->at,
                             misstep_in_words(*departure), cause});
    }
    if (!sightings.empty()) {
        // One that was not shown makes its game seem to end wrongly.
        Result result = Result::broken(std::move(sightings));
        for (const WalkGame& game : reading.games) {
            if (std::any_of(game.steps.begin(), game.steps.end(),
                            [](const walk::Step& step) { return step.overshot; })) {
                result.also_spoilt.push_back(game.scene);
            }
        }
        return result;
    }
    for (const Lapse& lapse : early_ends_in(reading, Departure::Kind::end_past_goal)) {
        sightings.push_back(early_end(lapse, reading.rules->board().length()));
        sightings.back().cause = cause;
    }
    const std::size_t overshoots = overshoots_in(reading);
    Result untried = Result::untested("No roll went past the last cell.");
    // A program that holds its rolls back must not pass for want of a bounce.
    untried.bars_a_pass = overshoots == 0 && !reading.is_pasted &&
                          std::exp(-expected_overshoots(reading)) < false_alarm_rate;
    return Result::of(std::move(sightings), overshoots, "overshoot", std::move(untried));
}

}  // namespace

WalkCheck bounce_check() {
    return {{"bounce", "A roll past the end is handled rightly"}, check_bounce};
}

}  // namespace nimwalk::referee
