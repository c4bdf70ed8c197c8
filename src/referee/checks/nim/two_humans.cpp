// Two people can play each other. The rules are those of every other game, so a fault is this
// check's only if it never shows against the computer.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::array<std::string_view, 6> checks_of_any_game{
    "legal-moves", "illegal-moves", "counts", "winner", "no-crash", "no-hang"};

bool chose_two_people(const Transcript& run, std::size_t before) {
    const auto mode =
        std::find_if(run.answers.rbegin(), run.answers.rend(), [&](const Answer& one) {
            return one.span.begin < before &&
                   (one.chosen == Meaning::two_people || one.chosen == Meaning::computer);
        });
    return mode != run.answers.rend() && mode->chosen == Meaning::two_people;
}

bool is_between_two_people(const Sighting& sighting, const NimReading& reading) {
    return chose_two_people(*sighting.scene.run, sighting.at + 1) ||
           std::any_of(reading.games.begin(), reading.games.end(), [&](const NimGame& game) {
               return game.two_people && game.scene.run == sighting.scene.run &&
                      game.scene.span.holds(sighting.at);
           });
}

bool shows_only_between_two_people(const Result& result, const NimReading& reading) {
    return !result.sightings.empty() &&
           std::any_of(reading.games.begin(), reading.games.end(),
                       [](const NimGame& game) { return game.is_against_computer(); }) &&
           std::all_of(result.sightings.begin(), result.sightings.end(),
                       [&](const Sighting& one) { return is_between_two_people(one, reading); });
}

Result check_two_humans(const NimReading& reading, const std::vector<NimCheck>& rules) {
    std::vector<Sighting> sightings;
    for (const NimCheck& check : rules) {
        if (const Result result = check.run(reading);
            shows_only_between_two_people(result, reading)) {
            sightings.insert(sightings.end(), result.sightings.begin(), result.sightings.end());
        }
    }
    std::size_t decided = 0;
    bool was_entered = false;
    for (const NimGame& game : reading.games) {
        decided += game.two_people && game.end == NimGame::End::named ? 1 : 0;
        was_entered = was_entered || game.two_people;
    }
    return Result::of(
        std::move(sightings), decided, "game",
        was_entered
            ? Result::untested("No game between two people was followed to its winner.")
            : missing_feature(reading, "The program offers no game between two people.",
                              "Ask first whether two people play, or one and the computer."));
}

}  // namespace

NimCheck two_humans_check() {
    return {{"two-humans", "Two people can play by the rules", Need::if_required}, nullptr};
}

/// Unless two-humans is required it has no points, so the rule's own check must keep the fault.
std::vector<NimCheck> with_two_people_apart(std::vector<NimCheck> checks) {
    std::vector<NimCheck> rules;
    for (NimCheck& check : checks) {
        if (std::find(checks_of_any_game.begin(), checks_of_any_game.end(), check.info.name) ==
            checks_of_any_game.end()) {
            continue;
        }
        rules.push_back(check);
        check.run = [run = check.run](const NimReading& reading) {
            const Result result = run(reading);
            return reading.is_required("two-humans") &&
                           shows_only_between_two_people(result, reading)
                       ? Result::held("Against the computer.")
                       : result;
        };
    }
    for (NimCheck& check : checks) {
        if (check.info.name == "two-humans") {
            check.run = [rules](const NimReading& reading) {
                return check_two_humans(reading, rules);
            };
        }
    }
    return checks;
}

}  // namespace nimwalk::referee
