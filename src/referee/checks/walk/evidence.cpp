#include "referee/checks/walk/evidence.hpp"

#include <algorithm>

namespace nimwalk::referee {

std::vector<Lapse> lapses_in(const WalkReading& reading, Departure::Kind kind) {
    // Numbers that are wrong more often than right have more likely been misread.
    const bool is_well_read = reading.fitness.exact > reading.fitness.misfits;
    std::vector<Lapse> lapses;
    for (const WalkGame& game : reading.games) {
        const auto counts = [&](const Departure& one) {
            return one.kind == kind &&
                   (!reading.sceptical || (one.certain && (is_well_read || game.maps > 0)));
        };
        if (const auto flaw = std::find_if(game.flaws.begin(), game.flaws.end(), counts);
            flaw != game.flaws.end()) {
            lapses.push_back({&game, &*flaw});
        } else if (game.departure && counts(*game.departure)) {
            lapses.push_back({&game, &*game.departure});
        }
    }
    return lapses;
}

std::string_view first_walk_in(const WalkReading& reading) {
    if (reading.games.empty()) {
        return "";
    }
    const Scene& scene = reading.games.front().scene;
    return scene.run->view(scene.span);
}

bool is_masked_by(const WalkReading& reading, Departure::Kind kind) {
    return !lapses_in(reading, kind).empty();
}

std::size_t overshoots_in(const WalkReading& reading) {
    std::size_t overshoots = 0;
    for (const WalkGame& game : reading.games) {
        const auto last = game.steps.end() - (game.departure && !game.steps.empty() ? 1 : 0);
        overshoots += std::count_if(game.steps.begin(), last,
                                    [](const walk::Step& step) { return step.overshot; });
    }
    return overshoots;
}

std::vector<Lapse> early_ends_in(const WalkReading& reading, Departure::Kind kind) {
    const bool any_finished = std::any_of(reading.games.begin(), reading.games.end(),
                                          [](const WalkGame& game) { return game.was_finished(); });
    std::vector<Lapse> lapses = lapses_in(reading, kind);
    std::erase_if(lapses, [&](const Lapse& lapse) {
        const WalkGame& game = *lapse.game;
        const bool counts_its_rounds =
            std::any_of(game.counts().begin(), game.counts().end(), [&game](const Utterance* one) {
                return one->meaning == Meaning::rounds &&
                       one->value == static_cast<std::int64_t>(game.rounds);
            });
        return reading.sceptical && !any_finished && !counts_its_rounds;
    });
    return lapses;
}

Sighting early_end(const Lapse& lapse, walk::Cell length) {
    const walk::Step& last = lapse.departure->step;
    return {
        FaultKind::wrong_ending, lapse.game->scene, lapse.departure->at,
        fmt::format("The game ended after a roll of {} from cell {}, which leads to cell {} of {}.",
                    last.roll, last.from, last.to, length)};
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
