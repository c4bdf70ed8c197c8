// A token moves by the roll, and takes any jump.
#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Result check_steps(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const WalkGame* game : games_departing(reading, Departure::Kind::step)) {
        sightings.push_back({FaultKind::wrong_step, game->scene, game->departure->at,
                             misstep_in_words(*game->departure),
                             "Check that the roll that is printed is the one that is added."});
    }
    std::size_t steps = 0;
    bool any_roll = false;
    for (const WalkGame& game : reading.games) {
        steps += game.steps_shown;
        any_roll = any_roll || !game.is_over || !game.steps.empty();
    }
    return Result::of(
        std::move(sightings), steps, "step",
        any_roll || reading.games.empty()
            ? Result::untested(
                  "The player's place could not be read after a roll.",
                  "If it is given as a number, say how, as in --pattern 'cell=now on #'.")
            : Result::held("The game is over before any roll."));
}

}  // namespace

WalkCheck steps_check() {
    return {{"steps", "The player moves by the roll", Need::always}, check_steps};
}

}  // namespace nimwalk::referee
