#include "referee/checks/walk/evidence.hpp"

#include <algorithm>

namespace nimwalk::referee {

std::vector<const WalkGame*> games_departing(const WalkReading& reading, Departure::Kind kind) {
    // Numbers that are wrong more often than right have more likely been misread.
    const bool is_well_read = reading.fitness.exact > reading.fitness.misfits;
    std::vector<const WalkGame*> games;
    for (const WalkGame& game : reading.games) {
        if (game.departure && game.departure->kind == kind &&
            (!reading.sceptical || (game.departure->certain && (is_well_read || game.maps > 0)))) {
            games.push_back(&game);
        }
    }
    return games;
}

bool is_masked_by(const WalkReading& reading, Departure::Kind kind) {
    return !reading.is_pasted && !games_departing(reading, kind).empty();
}

std::size_t overshoots_in(const WalkReading& reading) {
    std::size_t overshoots = 0;
    for (const WalkGame& game : reading.games) {
        overshoots += std::count_if(game.steps.begin(), game.steps.end(),
                                    [](const walk::Step& step) { return step.overshot; });
    }
    return overshoots;
}

std::string place_in_words(const Utterance& place) {
    if (!place.is_map || place.marked.size() == 1) {
        return "the player on cell " +
               (place.is_map ? std::to_string(place.marked.front()) : std::to_string(place.value));
    }
    return place.marked.empty() ? "no player" : counted(place.marked.size(), "player");
}

std::string misstep_in_words(const Departure& departure) {
    const walk::Step& step = departure.step;
    return fmt::format("From cell {} a roll of {} leads to cell {}; the program shows {}.",
                       step.from, step.roll, step.to, place_in_words(*departure.shown));
}

}  // namespace nimwalk::referee
