// The computer takes a legal number, once a turn.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

std::string cause_of_illegal_move(const Play& play, const OnePile& rules) {
    if (play.take <= 0) {
        return "Check that a random take starts at 1, and what the strategy does when it has no "
               "winning move.";
    }
    if (play.take > play.pile || rules.choices(play.pile) == 0) {
        return "Check that the take is limited by what is left.";
    }
    if (play.pile % 2 == 1 && play.take == play.pile / 2 + 1 &&
        play.take == rules.most(play.pile) + 1) {
        return "Check the rounding of half an odd pile.";
    }
    return "Check the upper limit of the computer's take, in every branch of its strategy.";
}

Sighting illegal_move(const NimGame& game, const Play& play, const OnePile& rules) {
    return {FaultKind::illegal_computer_move, game.scene, play.at,
            fmt::format("With {} the computer took {}; {}.", marbles_in_words(play.pile),
                        play.source == Play::Source::missing ? "none" : std::to_string(play.take),
                        breach_of(play.pile, play.take, rules)),
            cause_of_illegal_move(play, rules)};
}

bool offers_a_computer(const NimReading& reading) {
    return std::any_of(reading.games.begin(), reading.games.end(), [](const NimGame& game) {
        return std::any_of(
            game.utterances.begin(), game.utterances.end(), [](const Utterance& one) {
                return one.answer != nullptr && is_among(Meaning::computer, one.answer->offered);
            });
    });
}

Result check_computer_moves(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t moves = 0;
    for (const NimGame& game : reading.games) {
        for (const Play& play : game.plays) {
            if (!game.is_against_computer() || !play.by_computer() ||
                (reading.sceptical && !play.certain)) {
                continue;
            }
            ++moves;
            if (!reading.rules->allows(play.pile, play.take)) {
                sightings.push_back(illegal_move(game, play, *reading.rules));
            }
        }
        if (const Slip* slip = slip_of(game, Slip::Kind::second_move, reading)) {
            sightings.push_back({FaultKind::illegal_computer_move, game.scene, slip->reply.begin,
                                 "The computer moved twice in a row.",
                                 "Check that the turn changes after every move."});
        }
    }
    Result untried = Result::untested("No computer was seen to move.",
                                      {"Choose it from the menu, as in --answer 'mode=2'."});
    untried.bars_a_pass = offers_a_computer(reading);
    return Result::of(std::move(sightings), moves, "move", std::move(untried));
}

}  // namespace

NimCheck computer_moves_check() {
    return {{"computer-moves", "The computer's moves are legal"}, check_computer_moves};
}

}  // namespace nimwalk::referee
