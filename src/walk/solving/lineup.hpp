// The tokens of a game, each solved alone. Seats that stand alike share one solving.
#pragma once

#include <cstdint>
#include <vector>

#include "walk/play/standing.hpp"
#include "walk/solving/moments.hpp"

namespace nimwalk::walk {

struct Lineup {
    struct Entrant {
        Rules rules;  ///< They follow this token.
        Reach reach;
        Moments moments;
        std::uint64_t delay = 0;  ///< The rounds that it sits out first.
    };

    /// Refuses as Reach does.
    Lineup(const Rules& rules, const Standing& standing, Progress& progress);

    std::vector<Entrant> entrants;   ///< The first seat's comes first.
    std::vector<std::size_t> seats;  ///< Which of them each seat is.
};

}  // namespace nimwalk::walk
