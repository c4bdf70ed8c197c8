#include "referee/infer/nim/turn_watch.hpp"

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

std::optional<std::size_t> TurnWatch::attempt_that_cost_a_turn() const {
    for (const Change& change : changes_) {
        if (players_.contains(change.from) && players_.contains(change.to)) {
            return change.attempt;
        }
    }
    return std::nullopt;
}

}  // namespace nimwalk::referee
