// A map has a cell for each of the path's, and the player on the right one.
#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Sighting wrong_map(const WalkGame& game, walk::Cell length) {
    const Utterance& map = *game.departure->shown;
    if (map.value != static_cast<std::int64_t>(length)) {
        return {FaultKind::wrong_map, game.scene, map.at,
                fmt::format("The map has {}; the path has {}.", counted(map.value, "cell"), length),
                "Check the limits of the loops that draw it; if the exercise has another length, "
                "give --length."};
    }
    return {FaultKind::wrong_map, game.scene, map.at,
            fmt::format("The map shows {}; the player is on cell {}.", place_in_words(map),
                        game.departure->step.to),
            "Check that cells count from 1, and that each map is drawn afresh."};
}

Result check_map(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const WalkGame* game : games_departing(reading, Departure::Kind::map)) {
        sightings.push_back(wrong_map(*game, reading.rules->board().length()));
    }
    std::size_t maps = 0;
    for (const WalkGame& game : reading.games) {
        maps += game.maps;
    }
    return Result::of(std::move(sightings), maps, "map", Result::untested("No map was found."));
}

}  // namespace

WalkCheck map_check() {
    return {{"map", "The map is drawn rightly"}, check_map};
}

}  // namespace nimwalk::referee
