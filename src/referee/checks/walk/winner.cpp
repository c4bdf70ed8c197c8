// Of several players, the one who is named the winner made the roll that reached the last cell.
#include <algorithm>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

/// Returns whether the words that lead up to a roll, or else to its place, hold a name.
bool is_rolled_by(const Turn& turn, const Name& name, std::string_view run) {
    constexpr std::size_t reach = 80;
    if (turn.roll->is_drawn && turn.places.empty()) {
        return false;
    }
    const std::size_t at = turn.roll->is_drawn ? turn.places.front()->at : turn.roll->at;
    const std::size_t first = at - std::min(at, reach);
    const auto words_in = [](std::string_view text) {
        const std::vector<Token> tokens = tokens_of(text);
        return ' ' + words_of(tokens, {0, tokens.size()}) + ' ';
    };
    const std::string_view before = run.substr(first, at - first);
    return words_in(before.substr(before.find_last_of("\n.!") + 1))
               .find(words_in(run.substr(name.span.begin, name.span.end - name.span.begin))) !=
           std::string::npos;
}

/// Receives which rolls go with a name. Returns whether they are just those of one token.
bool are_one_tokens(const std::vector<bool>& rolls, const WalkGame& game) {
    const std::size_t seat =
        game.movers[std::find(rolls.begin(), rolls.end(), true) - rolls.begin()];
    return std::equal(
        rolls.begin(), rolls.end(), game.movers.begin(), game.movers.end(),
        [seat](bool is_named, std::size_t mover) { return is_named == (mover == seat); });
}

/// Returns whether a name is the last mover's, if the rolls show whose it is.
std::optional<bool> names_last_mover(const Name& name, const WalkGame& game) {
    std::vector<bool> own;
    std::vector<bool> called;
    for (std::size_t i = 1; i <= game.last_turn; ++i) {
        own.push_back(is_rolled_by(game.turns[i], name, game.scene.run->text));
        called.push_back(game.turns[i].player == name.words);
    }
    for (const std::vector<bool>& rolls : {own, called}) {
        const auto count = std::count(rolls.begin(), rolls.end(), true);
        if (count > 0 && count < std::ssize(rolls) &&
            (rolls.back() || are_one_tokens(rolls, game))) {
            return rolls.back();
        }
    }
    return std::nullopt;
}

Result check_walk_winner(const WalkReading& reading) {
    if (reading.rules->players() == 1) {
        return Result::untested("There is only one player.");
    }
    std::vector<Sighting> sightings;
    std::size_t named = 0;
    for (const WalkGame& game : reading.games) {
        std::optional<Sighting> wrong;
        bool is_right = false;
        for (const Utterance* result : game.turns[game.last_turn].results) {
            if (!game.was_finished() || result->meaning != Meaning::wins || result->names.empty()) {
                continue;
            }
            const Name& name = result->names.back();
            const std::optional<bool> is_last_mover = names_last_mover(name, game);
            is_right = is_right || is_last_mover == true;
            if (is_last_mover == false && result->plain && name.party != Party::person) {
                wrong = {FaultKind::wrong_winner, game.scene, result->at,
                         fmt::format("{} was named the winner, but another player reached cell {}.",
                                     printable(game.scene.run->view(name.span)),
                                     reading.rules->board().length()),
                         "Name the winner before the turn passes to the next player."};
            }
        }
        named += is_right ? 1 : 0;
        if (wrong && !is_right) {
            sightings.push_back(std::move(*wrong));
        }
    }
    return Result::of(std::move(sightings), named, "game",
                      Result::untested("No winner could be matched with a player's rolls."));
}

}  // namespace

WalkCheck walk_winner_check() {
    return {{"winner", "The right winner is named"}, check_walk_winner};
}

}  // namespace nimwalk::referee
