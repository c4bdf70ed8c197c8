#include "walk/play/game.hpp"

#include <algorithm>

#include "nimwalk/errors.hpp"

namespace nimwalk::walk {

Game::Game(Rules rules)
    : rules_(std::move(rules)),
      positions_(rules_.players(), rules_.board().start()),
      due_(rules_.players(), 1) {}

unsigned Game::seat_to_move() const {
    return static_cast<unsigned>(std::min_element(due_.begin(), due_.end()) - due_.begin());
}

std::optional<unsigned> Game::winner() const {
    const auto home = std::find(positions_.begin(), positions_.end(), rules_.board().length());
    if (home == positions_.end()) {
        return std::nullopt;
    }
    return static_cast<unsigned>(home - positions_.begin());
}

Step Game::play(Roll roll) {
    if (is_over()) {
        throw Refusal("The game is over, so there is nothing to roll for.");
    }
    rules_.die().require_face(roll);
    const unsigned seat = seat_to_move();
    const Step step = rules_.step(positions_[seat], roll);
    positions_[seat] = step.to;
    rounds_ = due_[seat];
    due_[seat] += step.rounds();
    rolls_.push_back(roll);
    return step;
}

}  // namespace nimwalk::walk
