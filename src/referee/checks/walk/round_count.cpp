// The count that follows a game is that of its rounds, or of its rolls.
#include <algorithm>
#include <cmath>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

/// Several players may count the rounds begun, those completed, the winner's rolls or everybody's.
bool is_right_count(std::int64_t count, const WalkGame& game, const walk::Rules& rules) {
    const auto rounds = static_cast<std::int64_t>(game.rounds);
    if (count == rounds || count == std::ssize(game.steps)) {
        return true;
    }
    return rules.players() > 1 && !game.movers.empty() &&
           (count == rounds - 1 || count == std::ssize(game.turns) - 1 ||
            count == std::count(game.movers.begin(), game.movers.end(), game.movers.back()));
}

/// Returns the most rolls that can believably have gone unprinted because they overshot.
double most_hidden_rolls(const WalkGame& game, const walk::Rules& rules) {
    double most = 0;
    for (const walk::Step& step : game.steps) {
        double chance = 0;
        for (const walk::Die::Face& face : rules.die().faces()) {
            chance += rules.step(step.from, face.value).overshot ? rules.die().chance_of(face) : 0;
        }
        most += chance > 0 ? 2 * std::log(false_alarm_rate) / std::log(chance) : 0;
    }
    return most;
}

bool take_turns_in_order(const WalkGame& game, std::size_t players) {
    for (std::size_t i = 0; i < game.movers.size(); ++i) {
        if (game.movers[i] != i % players) {
            return false;
        }
    }
    return true;
}

/// Receives a count that is not right. Returns whether rolls that were not printed, or extra turns,
/// might account for it.
bool may_count_otherwise(std::int64_t count, const WalkGame& game, const walk::Rules& rules,
                         bool hides_overshoots) {
    const auto players = static_cast<std::int64_t>(rules.players());
    const std::int64_t rolls = std::ssize(game.steps);
    if (hides_overshoots) {
        const double hidden = most_hidden_rolls(game, rules) * static_cast<double>(players);
        if (count >= rolls / players && static_cast<double>(count - rolls) <= hidden) {
            return true;
        }
    }
    return !take_turns_in_order(game, rules.players()) && count > 0 && count <= rolls + players;
}

/// Returns the fault of a program that never gives the count that its handout prescribes.
std::vector<Sighting> missing_counts(const WalkReading& reading) {
    std::vector<Sighting> sightings;
    for (const WalkGame& game : reading.games) {
        if (!game.was_finished() || game.scene.run->code != 0 || reading.wording->rounds.empty()) {
            continue;
        }
        if (!game.counts().empty()) {
            return {};
        }
        sightings.push_back(
            {FaultKind::wrong_wording, game.scene, game.scene.span.end - 1,
             "The game ends without saying how many rounds it took.",
             "End with this line, where # is the count: " + reading.wording->rounds});
    }
    return sightings;
}

Result check_round_count(const WalkReading& reading) {
    const walk::Rules& rules = *reading.rules;
    const bool hides_overshoots =
        rules.board().overshoot() == walk::Overshoot::stay && overshoots_in(reading) == 0;
    std::vector<Sighting> sightings = missing_counts(reading);
    std::size_t finished = 0;
    std::size_t right = 0;
    bool says_count = false;
    for (const WalkGame& game : reading.games) {
        if (!game.was_finished()) {
            continue;
        }
        ++finished;
        const auto& numbers = game.counts();
        const auto count = std::find_if(numbers.begin(), numbers.end(), [](const Utterance* one) {
            return one->meaning == Meaning::rounds;
        });
        says_count = says_count || count != numbers.end();
        if (std::any_of(numbers.begin(), numbers.end(), [&](const Utterance* one) {
                return (one->meaning == Meaning::rounds || count == numbers.end()) &&
                       is_right_count(one->value, game, rules);
            })) {
            ++right;
        } else if (count != numbers.end() && ((*count)->plain || !reading.sceptical) &&
                   !may_count_otherwise((*count)->value, game, rules, hides_overshoots)) {
            sightings.push_back(
                {FaultKind::wrong_round_count, game.scene, (*count)->at,
                 fmt::format("The game took {}; the program said {}.",
                             counted(game.rounds, "round"), (*count)->value),
                 "Start the count at 0, and add 1 for every round, the last one too."});
        }
    }
    if (finished == 0) {
        return Result::untested("No game was followed to its end.");
    }
    const auto crashes = [](const WalkGame& game) { return game.scene.run->code != 0; };
    if (!says_count && std::all_of(reading.games.begin(), reading.games.end(), crashes)) {
        return Result::blocked(FaultKind::crash);
    }
    Result untried =
        says_count ? Result::untested("Its count may take in rolls that it does not print.")
                   : Result::untested("No count of the rounds was found.", words_wanted("rounds"));
    untried.example = first_walk_in(reading);
    // A number that is right only now and then is right by chance.
    return Result::of(std::move(sightings), 2 * right > finished ? right : 0, "game",
                      std::move(untried));
}

}  // namespace

WalkCheck round_count_check() {
    return {{"round-count", "The rounds are counted rightly"}, check_round_count};
}

}  // namespace nimwalk::referee
