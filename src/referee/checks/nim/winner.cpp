// A game ends when the rules say, and the right player is named.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

Sighting wrong_winner(const NimGame& game) {
    const Play& last = game.plays.back();
    const char* named = game.named_winner == 0 ? "the player" : "the computer";
    if (game.two_people) {
        named = game.named_winner == (game.plays.size() + 1) % 2 ? "that player" : "the other";
    }
    return {
        FaultKind::wrong_winner, game.scene, game.named_at,
        fmt::format("The {} took {} and left {}, yet {} was named the winner.",
                    last.by_computer() ? "computer" : "player", last.take, *game.pile, named),
        "Check whose turn it is when the loop ends, and whether the last marble wins or loses."};
}

/// Such a computer's last move may be illegal too, and the game then ends as it was not seen to.
bool cheats_in_silence(const NimReading& reading) {
    return std::any_of(reading.games.begin(), reading.games.end(), [&](const NimGame& game) {
        return !game.plays.empty() && game.plays.back().source == Play::Source::inferred &&
               !reading.rules->allows(game.plays.back().pile, game.plays.back().take);
    });
}

Result check_winner(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t decided = 0;
    const bool cheats = cheats_in_silence(reading);
    for (const NimGame& game : reading.games) {
        if (game.end == NimGame::End::named) {
            if (cheats && !reading.rules->is_over(*game.pile)) {
                continue;
            }
            ++decided;
            if (game.named_winner != game.true_winner) {
                sightings.push_back(wrong_winner(game));
            }
        } else if (game.end == NimGame::End::early) {
            sightings.push_back({FaultKind::wrong_winner, game.scene, game.result_at,
                                 fmt::format("A winner was named with {} still to play for.",
                                             marbles_in_words(*game.pile)),
                                 "Check the condition that ends the game's loop."});
        } else if (const Slip* slip = slip_of(game, Slip::Kind::no_end, reading)) {
            sightings.push_back(
                {FaultKind::wrong_winner, game.scene, slip->reply.begin,
                 fmt::format("With {} left, the program asked for a move and named no winner.",
                             marbles_in_words(slip->pile)),
                 "Check for the end of the game after each player's move."});
        }
    }
    return Result::of(std::move(sightings), decided, "game",
                      Result::untested("No game was followed to its winner.", words_wanted("win")));
}

}  // namespace

NimCheck winner_check() {
    return {{"winner", "The right winner is named", Need::always}, check_winner};
}

}  // namespace nimwalk::referee
