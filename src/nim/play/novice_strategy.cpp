#include "nim/play/novice_strategy.hpp"

#include <algorithm>

namespace nimwalk::nim {

// The moves of all piles together may be too many for 64 bits. So a pile and an index are drawn
// apart, and drawn again if that pile has no such move, which keeps all moves equally likely.
Move NoviceStrategy::choose(const Position& position) {
    const std::vector<Offer> offers = rules_.offers(position);
    Count most_cuts = 0;
    for (const Offer& offer : offers) {
        most_cuts = std::max(most_cuts, offer.count());
    }
    while (true) {
        const Offer& offer = offers.at(static_cast<std::size_t>(chance_.below(offers.size())));
        if (const Count index = chance_.below(most_cuts); index < offer.count()) {
            return offer.move_at(index);
        }
    }
}

}  // namespace nimwalk::nim
