// A map has a cell for each of the path's, and the player on the right one.
#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Sighting wrong_map(const Lapse& lapse, const WalkReading& reading) {
    const walk::Board& board = reading.rules->board();
    const Utterance& map = *lapse.departure->shown;
    Sighting sighting{FaultKind::wrong_map, lapse.game->scene, map.at};
    const std::int64_t excess = map.value - static_cast<std::int64_t>(board.length());
    if (lapse.departure->step.to == 0 && board.start() > 0) {
        sighting.message = fmt::format(
            "The player starts before the first cell, and not on cell {}.", board.start());
        sighting.cause = "Cells count from 1. Check the place that the player is given at first.";
    } else if (excess == 0) {
        sighting.message = fmt::format("The map shows {}; the player is on cell {}.",
                                       place_in_words(map), lapse.departure->step.to);
        sighting.cause = "Check that cells count from 1, and that each map is drawn afresh.";
    } else {
        sighting.message = fmt::format("The map has {}; the path has {}.",
                                       counted(map.value, "cell"), board.length());
        sighting.cause = std::abs(excess) == 1
                             ? "Check the limits of the loops that draw it."
                             : "Draw as many cells as the length that the game was given.";
        if (!reading.wording->is_given()) {
            sighting.mend = "If the exercise has another length, give --length.";
        }
    }
    return sighting;
}

Result check_map(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const Lapse& lapse : lapses_in(reading, Departure::Kind::map)) {
        sightings.push_back(wrong_map(lapse, reading));
    }
    std::size_t maps = 0;
    for (const WalkGame& game : reading.games) {
        maps += game.maps;
    }
    for (const WalkGame& game : reading.games) {
        if (maps == 0 && !reading.wording->token.empty()) {
            sightings.push_back(
                {FaultKind::wrong_wording, game.scene, game.scene.span.end - 1,
                 "The program prints no map.",
                 fmt::format("Print one before each roll: {} for the player's cell, "
                             "and '{}' for each other.",
                             reading.wording->token, reading.wording->empty_cell)});
        }
    }
    return Result::of(std::move(sightings), maps, "map", Result::untested("No map was found."));
}

}  // namespace

WalkCheck map_check() {
    return {{"map", "The map is drawn rightly"}, check_map};
}

}  // namespace nimwalk::referee
