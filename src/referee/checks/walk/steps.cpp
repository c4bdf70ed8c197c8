// A token moves by the roll, and takes any jump.
#include <set>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

/// Where no place is shown, a wrong step would soon make a game end on another roll than it should.
bool is_borne_out_by_endings(const WalkReading& reading) {
    constexpr std::size_t fewest_endings = 8;
    std::set<std::vector<walk::Roll>> different;
    for (const WalkGame& game : reading.games) {
        std::vector<walk::Roll> rolls;
        rolls.reserve(game.steps.size());
        for (const walk::Step& step : game.steps) {
            rolls.push_back(step.roll);
        }
        if (game.departure || (game.is_over && game.last_turn + 1 < game.turns.size())) {
            return false;
        }
        if (game.is_over) {
            different.insert(std::move(rolls));
        }
    }
    return different.size() >= fewest_endings;
}

Result check_steps(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const auto [game, departure] : lapses_in(reading, Departure::Kind::step)) {
        sightings.push_back(
            {FaultKind::wrong_step, game->scene, departure->at, misstep_in_words(*departure),
             "Each move should set out forward, by the very roll that is printed."});
    }
    std::size_t steps = 0;
    bool any_roll = false;
    for (const WalkGame& game : reading.games) {
        steps += game.steps_shown;
        any_roll = any_roll || !game.is_over || !game.steps.empty();
    }
    if (steps > 0 || !sightings.empty()) {
        Result result = Result::of(std::move(sightings), steps, "step", {});
        // Near the end, a wrong step looks like a wrong bounce or a wrong ending.
        for (const WalkGame& game : reading.games) {
            if (game.departure) {
                result.also_spoilt.push_back(game.scene);
            }
        }
        return result;
    }
    if (!any_roll && !reading.games.empty()) {
        return Result::held("The game is over before any roll.");
    }
    if (is_borne_out_by_endings(reading)) {
        return Result::held("Each game ended on the very roll that reaches the last cell.");
    }
    Result result = Result::untested("The player's place could not be read after a roll.",
                                     words_wanted("cell"));
    result.example = first_walk_in(reading);
    result.games_wanted = reading.games.empty() ? 0 : 1;
    return result;
}

}  // namespace

WalkCheck steps_check() {
    return {{"steps", "The player moves by the roll", Need::always}, check_steps};
}

}  // namespace nimwalk::referee
