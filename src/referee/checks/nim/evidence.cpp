#include "referee/checks/nim/evidence.hpp"

#include <algorithm>
#include <cmath>

namespace nimwalk::referee {

std::string marbles_in_words(Marbles count) {
    return fmt::format("{} marble{}", count, count == 1 ? "" : "s");
}

std::string breach_of(Marbles pile, Marbles take, const OnePile& rules) {
    if (rules.choices(pile) == 0) {
        return "the game was already over";
    }
    if (take < rules.fewest(pile)) {
        return fmt::format("the least allowed is {}", rules.fewest(pile));
    }
    if (take > rules.most(pile)) {
        return fmt::format("the most allowed is {}", rules.most(pile));
    }
    return "the rules do not allow that amount";
}

const Slip* slip_of(const NimGame& game, Slip::Kind kind, const NimReading& reading) {
    const bool counts = game.was_played() && game.slip && game.slip->kind == kind &&
                        (game.slip->certain || !reading.sceptical);
    return counts ? &*game.slip : nullptr;
}

const Play* missed_win_in(const NimGame& game, const OnePile& rules, std::size_t from_play) {
    for (std::size_t i = from_play; i < game.plays.size(); ++i) {
        const Play& play = game.plays[i];
        if (play.by_computer() && rules.allows(play.pile, play.take) &&
            rules.better_take(play.pile, play.take)) {
            return &play;
        }
    }
    return nullptr;
}

Result missing_feature(const NimReading& reading, const std::string& message,
                       const std::string& cause) {
    const auto game =
        std::find_if(reading.games.begin(), reading.games.end(),
                     [](const NimGame& one) { return one.end == NimGame::End::named; });
    if (game == reading.games.end()) {
        return Result::untested("No game was played to its end.");
    }
    if (reading.puzzle) {
        Result result = Result::untested(
            fmt::format("It was not found, but the question '{}' was not understood.",
                        last_words_of(*reading.puzzle)),
            reply_wanted(*reading.puzzle));
        result.example = *reading.puzzle;
        return result;
    }
    const Scene whole{game->scene.run, {0, game->scene.run->text.size()}, game->scene.number};
    return Result::broken(
        {{FaultKind::missing_feature, whole, whole.span.end - 1, message, cause}});
}

std::string_view first_game_in(const NimReading& reading) {
    const auto game = std::find_if(reading.games.begin(), reading.games.end(),
                                   [](const NimGame& one) { return one.was_played(); });
    return game == reading.games.end() ? "" : game->scene.run->view(game->scene.span);
}

std::size_t sets_to_rule_out_a_coin() {
    return static_cast<std::size_t>(std::ceil(-std::log2(false_alarm_rate)));
}

bool opens_fresh_set(const NimGame& game) {
    return game.is_against_computer() && game.is_fresh &&
           (game.is_first || game.asked_for == Meaning::new_set);
}

}  // namespace nimwalk::referee
