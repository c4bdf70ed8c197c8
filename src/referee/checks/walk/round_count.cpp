// The count that follows a game is that of its rounds, or of its rolls.
#include <algorithm>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

Result check_round_count(const WalkReading& reading) {
    // Several players may be counted in several ways, and a roll that overshoots may go unprinted.
    const bool may_miss_rolls = reading.rules->players() > 1 ||
                                (reading.rules->board().overshoot() == walk::Overshoot::stay &&
                                 overshoots_in(reading) == 0);
    std::vector<Sighting> sightings;
    std::size_t finished = 0;
    std::size_t counted_games = 0;
    for (const WalkGame& game : reading.games) {
        if (!game.is_over || game.departure) {
            continue;
        }
        ++finished;
        const auto count =
            std::find_if(game.counts.begin(), game.counts.end(),
                         [](const Utterance* one) { return one->meaning == Meaning::rounds; });
        const bool is_right =
            std::any_of(game.counts.begin(), game.counts.end(), [&](const Utterance* one) {
                return (one->meaning == Meaning::rounds || count == game.counts.end()) &&
                       (one->value == static_cast<std::int64_t>(game.rounds) ||
                        one->value == std::ssize(game.steps));
            });
        counted_games += is_right ? 1 : 0;
        if (!is_right && count != game.counts.end() && !may_miss_rolls &&
            ((*count)->plain || !reading.sceptical)) {
            sightings.push_back(
                {FaultKind::wrong_round_count, game.scene, (*count)->at,
                 fmt::format("The game took {}; the program said {}.",
                             counted(game.rounds, "round"), (*count)->value),
                 "Start the count at 0, and add 1 for every roll, the last one too."});
        }
    }
    if (finished == 0) {
        return Result::untested("No game was followed to its end.");
    }
    // A number that is right only now and then is right by chance.
    return Result::of(std::move(sightings), 2 * counted_games > finished ? counted_games : 0,
                      "game",
                      Result::untested("No count of the rounds was found.",
                                       "Give its words, as in --pattern 'rounds=after #'."));
}

}  // namespace

WalkCheck round_count_check() {
    return {{"round-count", "The rounds are counted rightly"}, check_round_count};
}

}  // namespace nimwalk::referee
