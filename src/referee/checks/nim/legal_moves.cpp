// Every legal take of the player's is accepted.
#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

Result check_legal_moves(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t moves = 0;
    for (const NimGame& game : reading.games) {
        moves += game.replies.size();
        if (const Slip* slip = slip_of(game, Slip::Kind::refusal, reading)) {
            sightings.push_back(
                {FaultKind::legal_move_refused, game.scene, slip->reply.begin,
                 fmt::format("With {} the program refused {}, which is legal.",
                             marbles_in_words(slip->pile), *slip->take),
                 "Check for < where <= is meant, and the limit when very few are left.",
                 slip->reply.end});
        }
    }
    return Result::of(std::move(sightings), moves, "move", Result::untested("No move was made."));
}

}  // namespace

NimCheck legal_moves_check() {
    return {{"legal-moves", "Legal moves are accepted", Need::always, Experiment::games, true},
            check_legal_moves};
}

}  // namespace nimwalk::referee
