// Between two people, an illegal take leaves the same pile whether it is asked again or costs the
// turn. Only the name in the next question tells which.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

class TurnWatch {
public:
    /// Receives whom a question for a move calls on, if anybody, and the number of the attempt that
    /// it follows, if it follows one.
    void note_question(const std::string& called, std::optional<std::size_t> attempt);

    const std::string& last_called() const { return last_called_; }

    /// Cuts a game between two people short at the first attempt after which the other was called
    /// on.
    void stop_at_lost_turn(NimGame& game) const;

private:
    struct Change {
        std::size_t attempt;
        std::string from;
        std::string to;
    };

    std::string last_called_;
    std::set<std::string> players_;  ///< Other names may be only the words of a complaint.
    std::vector<Change> changes_;
};

}  // namespace nimwalk::referee
