// The game ends on the last cell, and only there. One that ends on a roll past it has a wrong
// bounce.
#include <algorithm>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Result check_ending(const WalkReading& reading) {
    if (is_masked_by(reading, Departure::Kind::step)) {
        return Result::blocked(FaultKind::wrong_step);
    }
    // A wrong bounce that was not shown leaves the token's place unknown.
    const bool bounces_wrongly = is_masked_by(reading, Departure::Kind::bounce);
    const auto counts = [bounces_wrongly](const WalkGame& game) {
        return !bounces_wrongly || std::none_of(game.steps.begin(), game.steps.end(),
                                                [](const walk::Step& one) { return one.overshot; });
    };
    const walk::Cell length = reading.rules->board().length();
    std::vector<Sighting> sightings;
    for (const Lapse& lapse : early_ends_in(reading, Departure::Kind::early_end)) {
        if (counts(*lapse.game)) {
            sightings.push_back(early_end(lapse, length));
            sightings.back().cause = "Check the condition that ends the game's loop.";
        }
    }
    for (const auto [game, departure] : lapses_in(reading, Departure::Kind::late_end)) {
        if (counts(*game)) {
            sightings.push_back(
                {FaultKind::wrong_ending, game->scene, departure->at,
                 fmt::format("The game went on after the player reached cell {}.", length),
                 "Check for the last cell after every move."});
        }
    }
    const std::size_t finished =
        std::count_if(reading.games.begin(), reading.games.end(),
                      [](const WalkGame& game) { return game.was_finished(); });
    return Result::of(std::move(sightings), finished, "game",
                      Result::untested("No game was followed to its end."));
}

}  // namespace

WalkCheck ending_check() {
    return {{"ending", "The game ends on the last cell", Need::always}, check_ending};
}

}  // namespace nimwalk::referee
