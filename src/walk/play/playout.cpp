#include "walk/play/playout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"
#include "walk/solving/moments.hpp"

namespace nimwalk::walk {
namespace {

Rules if_short_enough(Rules rules) {
    if (rules.board().length() > max_played_length) {
        throw Refusal(fmt::format(
            "A path that is played has at most {} cells; shorten it, or use solve or simulate.",
            with_commas(max_played_length)));
    }
    return rules;
}

}  // namespace

Playout::Playout(Rules rules, Progress& progress) : rules_(if_short_enough(std::move(rules))) {
    for (unsigned seat = 0; seat < rules_.board().starts().size(); ++seat) {
        reaches_.emplace_back(rules_.following(rules_.token_at_start(seat)), progress);
    }
    if (is_trapped(Game(rules_))) {
        throw Refusal(fmt::format(
            "This game can never end: no rolls of the die {} lead from cell {} to cell {}; change "
            "the die or the board.",
            rules_.die().name(), rules_.board().start(), rules_.board().length()));
    }
}

Game Playout::by_chance(Chance& chance, Progress& progress) const {
    double rolls = std::numeric_limits<double>::infinity();
    for (unsigned seat = 0; seat < reaches_.size(); ++seat) {
        if (reaches_[seat].can_finish()) {
            const Rules counting = rules_.following(rules_.token_at_start(seat)).counting_rolls();
            rolls =
                std::min(rolls, find_moments(counting, reaches_[seat], progress).rounds_to_settle);
        }
    }
    if (std::isfinite(rolls) && rolls > max_played_rolls) {
        throw Refusal(fmt::format(
            "A token takes about {:.3g} rolls here, and play stops at {}; use solve instead.",
            rolls, with_commas(max_played_rolls)));
    }
    Game game(rules_);
    while (!has_stopped(game)) {
        game.play(chance);
    }
    return game;
}

Game Playout::by_script(const std::vector<Roll>& rolls) const {
    for (const Roll roll : rolls) {
        rules_.die().require_face(roll);
    }
    Game game(rules_);
    while (!has_stopped(game)) {
        if (game.rolls().size() == rolls.size()) {
            throw Refusal(
                fmt::format("There are too few rolls: after {}, the token to move is on cell {} of "
                            "{}; add more.",
                            counted(rolls.size(), "roll"), game.positions()[game.seat_to_move()],
                            rules_.board().length()));
        }
        game.play(rolls[game.rolls().size()]);
    }
    return game;
}

bool Playout::has_stopped(const Game& game) const {
    return game.is_over() || is_trapped(game) ||
           game.rolls().size() >= max_played_rolls * rules_.players();
}

std::string Playout::why_stopped(const Game& game) const {
    const std::string rounds = counted(game.rounds(), "round");
    if (!is_trapped(game)) {
        return fmt::format("The game has not ended after {}, which is where play stops.",
                           counted(game.rolls().size(), "roll"));
    }
    const std::string who =
        rules_.players() == 1 ? fmt::format("the player is trapped on cell {}", game.positions()[0])
                              : "every player is trapped";
    return fmt::format("The game can never end: after {}, {}, and no rolls lead on to cell {}.",
                       rounds, who, rules_.board().length());
}

bool Playout::is_trapped(const Game& game) const {
    const std::vector<Token>& tokens = game.standing().tokens();
    return std::none_of(tokens.begin(), tokens.end(), [this](const Token& token) {
        return reaches_[token.seat % reaches_.size()].can_finish_from(rules_.place_of(token));
    });
}

}  // namespace nimwalk::walk
