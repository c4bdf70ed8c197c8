// A coin decides who starts each game. Another decides which computer plays, once for a play set.
#include <algorithm>

#include "referee/checks/nim/sequels.hpp"

namespace nimwalk::referee {
namespace {

/// A silent computer's first move could pass unseen.
bool shows_who_starts(const NimGame& game) {
    return game.is_against_computer() &&
           std::any_of(game.plays.begin(), game.plays.end(),
                       [](const Play& play) { return play.source == Play::Source::stated; });
}

/// Any other question after "play again" may have begun a new set, or chosen the computer.
bool follows_at_once(const NimGame& game) {
    return game.asked_for == Meaning::again &&
           std::none_of(game.opening.begin(), game.opening.end(), [](const Utterance& one) {
               return one.answer != nullptr && one.answer->chosen != Meaning::again;
           });
}

std::vector<Sighting> changes_of_computer(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t replays = 0;
    for (const auto [before, after] : sequels_in(reading, Meaning::again)) {
        if (!follows_at_once(*after) || before->skill == Meaning::none ||
            after->skill == Meaning::none) {
            continue;
        }
        ++replays;
        if (before->skill != after->skill) {
            sightings.push_back({FaultKind::wrong_replay,
                                 {after->scene.run,
                                  {before->scene.span.begin, after->scene.span.end},
                                  after->scene.number},
                                 after->plays.empty() ? after->start->at : after->plays.front().at,
                                 "Another computer plays the next game of the same play set.",
                                 "Choose the computer when a set begins, and not for each game."});
        }
    }
    // Its name may be misread now and then, but a coin changes it every other time.
    if (sightings.size() < 2 || 4 * sightings.size() < replays) {
        return {};
    }
    return sightings;
}

Result check_coins(const NimReading& reading) {
    if (std::vector<Sighting> sightings = changes_of_computer(reading); !sightings.empty()) {
        return Result::broken(std::move(sightings));
    }
    std::size_t games = 0;
    std::size_t tosses = 0;
    std::size_t by_computer = 0;
    for (const NimGame& game : reading.games) {
        if (!shows_who_starts(game)) {
            continue;
        }
        ++games;
        if (game.is_fresh) {
            ++tosses;
        }
        if (game.plays.front().by_computer()) {
            ++by_computer;
        }
    }
    if (by_computer > 0 && by_computer < games) {
        return Result::held(
            fmt::format("The computer started {} of {}.", by_computer, counted(games, "game")));
    }
    if (tosses <= sets_to_rule_out_a_coin()) {
        return Result::unsettled("Too few games showed who starts.");
    }
    return missing_feature(reading,
                           fmt::format("In {}, the {} always moved first.", counted(games, "game"),
                                       by_computer > 0 ? "computer" : "human"),
                           "Let a coin decide who starts each game.");
}

}  // namespace

NimCheck coins_check() {
    return {{"coins", "Coins decide who starts each game, and the computer for each set",
             Need::if_required},
            check_coins};
}

}  // namespace nimwalk::referee
