#include "walk/play/game.hpp"

#include "nimwalk/errors.hpp"

namespace nimwalk::walk {

std::vector<Cell> Game::positions() const {
    std::vector<Cell> cells;
    for (const Token& token : standing_.tokens()) {
        cells.push_back(token.cell);
    }
    return cells;
}

Step Game::play(Roll roll) {
    if (is_over()) {
        throw Refusal("The game is over, so there is nothing to roll for.");
    }
    rules_.die().require_face(roll);
    rounds_ = next_round();
    rolls_.push_back(roll);
    return standing_.play(rules_, roll);
}

}  // namespace nimwalk::walk
