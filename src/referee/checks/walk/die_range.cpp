// Every roll is a face of the die.
#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Result check_die_range(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const auto [game, departure] : lapses_in(reading, Departure::Kind::roll)) {
        sightings.push_back({FaultKind::roll_out_of_range, game->scene, departure->at,
                             fmt::format("The program rolled {}; the die is {}.",
                                         departure->step.roll, reading.rules->die().name()),
                             "Check the lowest and the highest face that the die is given, and "
                             "those that it can draw."});
        if (!reading.wording->is_given()) {
            sightings.back().mend = "If the exercise has another die, give --die.";
        }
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
