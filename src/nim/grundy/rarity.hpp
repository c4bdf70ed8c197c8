// In most octal games some mask divides the values so that nearly every pile has an odd number of
// the mask's bits in its value. Those values are common, the others rare. Two common values always
// combine to a rare one, so a split reaches a common value only if one of its parts is rare.
#pragma once

#include <bit>
#include <span>
#include <vector>

#include "nim/grundy/split_kernels.hpp"
#include "nim/grundy/value_table.hpp"

namespace nimwalk::nim {

class Rarity {
public:
    struct RarePile {
        std::uint32_t size;
        std::uint32_t value;
    };

    /// Chooses the mask that leaves the fewest of these piles rare. Any mask gives right values;
    /// a good one gives them sooner.
    explicit Rarity(const ValueTable& values);

    bool is_common(unsigned value) const { return std::popcount(value & mask_) % 2 == 1; }

    /// Returns a value's place in common_values() or rare_values(). It is the value without the
    /// mask's lowest bit, so the place of an exclusive-or is the exclusive-or of the places.
    unsigned place_of(unsigned value) const {
        const unsigned below = (mask_ & (0 - mask_)) - 1;
        return (value & below) | (value >> 1U & ~below);
    }

    Rank rank_of(unsigned value) const {
        const bool is_ranked = is_common(value) && place_of(value) < ranked_bands * band_size;
        return is_ranked ? static_cast<Rank>(place_of(value)) : unranked;
    }

    /// Receives the value of the next pile, and remembers the pile if it is rare.
    void note(std::size_t pile, Nimber value);

    /// Returns the rare piles of 1 marble or more, smallest first.
    const std::vector<RarePile>& piles() const { return piles_; }

    /// Returns the common values, rising, and the same for the rare ones. Both lists run to at
    /// least twice the largest value noted.
    const std::vector<Nimber>& common_values() const { return common_values_; }
    const std::vector<Nimber>& rare_values() const { return rare_values_; }

private:
    void list_values_past(Nimber value);

    unsigned mask_ = 1;  ///< Never 0.
    std::vector<RarePile> piles_;
    std::vector<Nimber> common_values_;
    std::vector<Nimber> rare_values_;
};

}  // namespace nimwalk::nim
