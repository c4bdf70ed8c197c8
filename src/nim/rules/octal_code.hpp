// Guy and Smith's notation for games that take and split. In 0.137, the k-th digit says what may
// remain after taking k marbles: add 1 for nothing, 2 for one pile and 4 for two piles. A 4
// before the point lets a pile be split with nothing taken.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nim/rules/pile.hpp"

namespace nimwalk::nim {

struct OctalCode {
    /// So that the cuts of the largest pile can be counted in 64 bits.
    static constexpr std::size_t max_digits = 32;

    std::vector<std::uint8_t> digits;  ///< Each 0 to 7, indexed by the take, from 0.
    bool unequal_parts = false;        ///< Whether the two piles of a split must differ.

    Count most_taken() const { return digits.size() - 1; }

    bool may_clear(Count take) const { return has(take, 1); }
    bool may_leave_one(Count take) const { return has(take, 2); }
    bool may_split(Count take) const { return has(take, 4); }

    /// Returns whether this many may be taken from the pile without a split.
    bool may_take(Count pile, Count take) const {
        return pile == take ? may_clear(take) : pile > take && may_leave_one(take);
    }

    /// Returns the largest part that may be split off with this take; 0 if none may. Every smaller
    /// part may be split off too.
    Count largest_split(Count pile, Count take) const {
        return pile > take && may_split(take) ? (pile - take - (unequal_parts ? 1 : 0)) / 2 : 0;
    }

private:
    bool has(Count take, unsigned bit) const {
        return (digits[static_cast<std::size_t>(take)] & bit) != 0;
    }
};

}  // namespace nimwalk::nim
