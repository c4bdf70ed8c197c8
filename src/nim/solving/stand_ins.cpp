#include "nim/solving/stand_ins.hpp"

#include <algorithm>
#include <set>

namespace nimwalk::nim {
namespace {

/// The size of the pile of Bouton's Nim that something equals, if any.
using NimPile = std::optional<Count>;

// Conway's rules for last-loses play: a sum is a Nim pile if one of its two is 0 or 1, and a pile
// is the least that it cannot move to if it can move to 0 or 1, and to nothing but Nim piles.
NimPile as_nim_pile(const TakeRule& rule, Pile pile, const std::vector<NimPile>& smaller) {
    std::set<Count> reached;
    for (Count index = 0; index < rule.count_cuts(pile); ++index) {
        const Cut cut = rule.cut_at(pile, index);
        const NimPile part = smaller[static_cast<std::size_t>(cut.split)];
        const NimPile rest = smaller[static_cast<std::size_t>(pile.after(cut).size())];
        if (!part || !rest || std::min(*part, *rest) > 1) {
            return std::nullopt;
        }
        reached.insert(*part ^ *rest);
    }
    Count least = 0;
    while (reached.contains(least)) {
        ++least;
    }
    return reached.empty() || *reached.begin() <= 1 ? NimPile(least) : std::nullopt;
}

}  // namespace

StandIns::StandIns(const TakeRule& rule, Count largest) {
    std::vector<NimPile> equals;
    for (Count size = 0; size <= largest; ++size) {
        equals.push_back(as_nim_pile(rule, Pile(size), equals));
        const auto first = std::find(equals.begin(), equals.end(), equals.back());
        smallest_.push_back(equals.back() ? first - equals.begin() : size);
        if (equals.back() == 1U) {
            lone_marble_ = smallest_.back();
        }
    }
}

}  // namespace nimwalk::nim
