// Many small piles are exactly a pile of Bouton's Nim, even when the last move loses. Putting one
// size in the place of all that equal it leaves a search far fewer positions.
#pragma once

#include <optional>
#include <vector>

#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

class StandIns {
public:
    /// Looks at the piles up to the largest.
    StandIns(const TakeRule& rule, Count largest);

    /// Returns the smallest pile that plays exactly as this one; 0 if it is as good as none.
    Count of(Count pile) const {
        return pile < smallest_.size() ? smallest_[static_cast<std::size_t>(pile)] : pile;
    }

    /// Returns the stand-in that equals a lone marble, two of which cancel; 0 if there is none.
    Count lone_marble() const { return lone_marble_; }

private:
    std::vector<Count> smallest_;
    Count lone_marble_ = 0;
};

}  // namespace nimwalk::nim
