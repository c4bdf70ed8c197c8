// Two people can play each other. The rules are those of every other game, so this check depends on
// the ones that test them.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

bool chose_two_people(const Ending& ending) {
    const auto& answers = ending.scene.run->answers;
    const auto mode = std::find_if(answers.rbegin(), answers.rend(), [](const Answer& answer) {
        return answer.chosen == Meaning::two_people || answer.chosen == Meaning::computer;
    });
    return mode != answers.rend() && mode->chosen == Meaning::two_people;
}

Result check_two_humans(const NimReading& whole) {
    NimReading reading = whole;
    std::erase_if(reading.games, [](const NimGame& game) { return !game.two_people; });
    std::erase_if(reading.endings, [](const Ending& ending) { return !chose_two_people(ending); });
    std::vector<Sighting> sightings;
    for (const NimCheck& check : nim_checks()) {
        for (const std::string_view name :
             {"legal-moves", "illegal-moves", "counts", "winner", "no-crash", "no-hang"}) {
            if (check.info.name == name) {
                const Result result = check.run(reading);
                sightings.insert(sightings.end(), result.sightings.begin(), result.sightings.end());
            }
        }
    }
    const std::size_t decided =
        std::count_if(reading.games.begin(), reading.games.end(),
                      [](const NimGame& game) { return game.end == NimGame::End::named; });
    const bool was_entered = !reading.games.empty() || !reading.endings.empty();
    return Result::of(
        std::move(sightings), decided, "game",
        was_entered
            ? Result::untested("No game between two people was followed to its winner.")
            : missing_feature(whole, "The program offers no game between two people.",
                              "Ask first whether two people play, or one and the computer."));
}

}  // namespace

NimCheck two_humans_check() {
    return {{"two-humans", "Two people can play by the rules", Need::if_required},
            check_two_humans};
}

}  // namespace nimwalk::referee
