#include "referee/infer/nim/turn_watch.hpp"

#include <algorithm>

namespace nimwalk::referee {

void TurnWatch::note_question(const std::string& called, std::optional<std::size_t> attempt) {
    if (called.empty()) {
        return;
    }
    if (!attempt) {
        players_.insert(called);
    } else if (called != last_called_) {
        changes_.push_back({*attempt, last_called_, called});
    }
    last_called_ = called;
}

void TurnWatch::stop_at_lost_turn(NimGame& game) const {
    const auto lost = std::find_if(changes_.begin(), changes_.end(), [this](const Change& change) {
        return players_.contains(change.from) && players_.contains(change.to);
    });
    if (lost == changes_.end() || !game.two_people) {
        return;
    }
    game.attempts.resize(lost->attempt + 1);
    game.attempts.back().effect = Attempt::Effect::turn_passed;
    const std::size_t at = game.attempts.back().reply.begin;
    std::erase_if(game.plays, [at](const Play& play) { return play.at > at; });
    game.slip.reset();
    game.is_spoilt = true;
}

}  // namespace nimwalk::referee
