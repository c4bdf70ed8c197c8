// How each game's piles are set out: the value of --pile.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/chance.hpp"
#include "base/numbers.hpp"
#include "nim/rules/position.hpp"

namespace nimwalk::nim {

class Deal {
public:
    /// The classic game's deal.
    Deal() : Deal("10..100") {}

    /// Receives a size ("77"), a range to draw from, or several of them between commas ("3,4,5").
    /// Throws a Refusal for anything else.
    explicit Deal(std::string_view text);

    const std::vector<Range>& piles() const { return piles_; }

    /// Returns the deal of so many piles, each like the first of this one.
    Deal repeated(std::size_t piles) const;

    /// Returns a starting position, each pile drawn uniformly from its range.
    Position draw(Chance& chance) const;

    /// Returns the position with every pile at its largest.
    Position largest() const;

    /// Returns "a pile of 10 to 100" or "piles of 3, 4 and 5".
    std::string describe() const;

private:
    std::vector<Range> piles_;  ///< 1 to max_piles ranges, each within 1 to max_pile.
};

}  // namespace nimwalk::nim
