// Every roll is a face of the die.
#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Result check_die_range(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const WalkGame* game : games_departing(reading, Departure::Kind::roll)) {
        sightings.push_back({FaultKind::roll_out_of_range, game->scene, game->departure->at,
                             fmt::format("The program rolled {}; the die is {}.",
                                         game->departure->step.roll, reading.rules->die().name()),
                             "Draw from high - low + 1 values and add low; if the exercise has "
                             "another die, give --die."});
    }
    std::size_t rolls = 0;
    for (const WalkGame& game : reading.games) {
        rolls += game.steps.size();
    }
    return Result::of(std::move(sightings), rolls, "roll",
                      Result::untested("No roll could be read."));
}

}  // namespace

WalkCheck die_range_check() {
    return {{"die-range", "Every roll is a face of the die"}, check_die_range};
}

}  // namespace nimwalk::referee
