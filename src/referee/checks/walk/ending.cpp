// The game ends on the last cell, and only there.
#include <algorithm>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

bool counts_its_rounds(const WalkGame& game) {
    return std::any_of(game.counts.begin(), game.counts.end(), [&game](const Utterance* count) {
        return count->meaning == Meaning::rounds &&
               count->value == static_cast<std::int64_t>(game.rounds);
    });
}

Sighting early_end(const WalkGame& game, walk::Cell length) {
    const walk::Step& last = game.departure->step;
    return {
        FaultKind::wrong_ending, game.scene, game.departure->at,
        fmt::format("The game ended after a roll of {} from cell {}, which leads to cell {} of {}.",
                    last.roll, last.from, last.to, length),
        last.overshot ? "End on an exact landing only: look for >= where == is meant."
                      : "Check the condition that ends the game's loop."};
}

Result check_ending(const WalkReading& reading) {
    if (is_masked_by(reading, Departure::Kind::step)) {
        return Result::blocked(FaultKind::wrong_step);
    }
    if (is_masked_by(reading, Departure::Kind::bounce)) {
        return Result::blocked(FaultKind::wrong_bounce);
    }
    const walk::Cell length = reading.rules->board().length();
    const std::size_t finished =
        std::count_if(reading.games.begin(), reading.games.end(),
                      [](const WalkGame& game) { return game.is_over && !game.departure; });
    std::vector<Sighting> sightings;
    for (const WalkGame* game : games_departing(reading, Departure::Kind::early_end)) {
        // Some programs do not print the roll that wins.
        if (!reading.sceptical || finished > 0 || counts_its_rounds(*game)) {
            sightings.push_back(early_end(*game, length));
        }
    }
    for (const WalkGame* game : games_departing(reading, Departure::Kind::late_end)) {
        sightings.push_back(
            {FaultKind::wrong_ending, game->scene, game->departure->at,
             fmt::format("The game went on after the player reached cell {}.", length),
             "Check for the last cell after every move."});
    }
    return Result::of(std::move(sightings), finished, "game",
                      Result::untested("No game was followed to its end."));
}

}  // namespace

WalkCheck ending_check() {
    return {{"ending", "The game ends on the last cell", Need::always}, check_ending};
}

}  // namespace nimwalk::referee
