#include "nim/solving/game_tree.hpp"

namespace nimwalk::nim {

std::string key_of(const Position& position) {
    std::string key;  // Seven bits a byte; the eighth says that more follow.
    const auto add = [&key](Count rest) {
        for (; rest >= 128; rest /= 128) {
            key += static_cast<char>(128 + rest % 128);
        }
        key += static_cast<char>(rest);
    };
    add(position.last_take());
    for (const Pile pile : position.piles()) {
        add(pile.size());
    }
    return key;
}

std::vector<Move> all_moves(const RuleSet& game, const Position& position) {
    std::vector<Move> moves;
    for (const Offer& offer : game.offers(position)) {
        for (Count index = 0, count = offer.count(); index < count; ++index) {
            moves.push_back(offer.move_at(index));
        }
    }
    return moves;
}

}  // namespace nimwalk::nim
