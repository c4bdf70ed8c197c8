#include "nim/rules/position.hpp"

#include <algorithm>

namespace nimwalk::nim {

Position::Position(const std::vector<Count>& sizes, Count last_take)
    : piles_(sizes.begin(), sizes.end()), last_take_(last_take) {}

std::vector<Count> Position::sizes() const {
    std::vector<Count> sizes(piles_.size());
    std::transform(piles_.begin(), piles_.end(), sizes.begin(),
                   [](Pile pile) { return pile.size(); });
    return sizes;
}

Count Position::largest() const {
    return piles_.empty() ? 0 : std::max_element(piles_.begin(), piles_.end())->size();
}

Count Position::marbles() const {
    Count marbles = 0;
    for (const Pile pile : piles_) {
        marbles = std::min(marbles + pile.size(), max_pile);
    }
    return marbles;
}

Position Position::after(Move move) const {
    std::vector<Pile> piles;
    piles.reserve(piles_.size() + 1);
    piles = piles_;
    piles.at(move.pile) = piles.at(move.pile).after(move.cut);
    if (move.both) {
        piles.at(move.pile + 1) = piles.at(move.pile + 1).after(move.cut);
    }
    if (move.cut.split > 0) {
        piles.insert(piles.begin() + static_cast<std::ptrdiff_t>(move.pile), Pile(move.cut.split));
    }
    Position next(std::move(piles));
    next.last_take_ = move.cut.take;
    return next;
}

std::string Position::to_string() const {
    std::string text;
    for (const Pile pile : piles_) {
        text += (text.empty() ? "" : ", ") + std::to_string(pile.size());
    }
    return text;
}

}  // namespace nimwalk::nim
