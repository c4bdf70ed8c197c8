// Finds the least common value that each pile cannot reach, for many piles at once. Only a split
// with a rare part reaches a common value, so each rare pile is one probe.
#pragma once

#include <vector>

#include "nim/grundy/rarity.hpp"
#include "nim/rules/octal_code.hpp"

namespace nimwalk::nim {

class Guesses {
public:
    /// Receives the values so far, of which the last hundred must be common, and their rarity,
    /// which must outlive this object.
    Guesses(const OctalCode& code, const ValueTable& values, const Rarity& rarity);

    /// Returns whether every common value so far has a rank, without which fill() would be wrong.
    bool applies() const { return applies_; }

    /// Guesses the piles from `begin` on, and ranks them. Returns where it stopped: at `end`,
    /// or at a pile whose guess has no rank.
    std::size_t fill(Nimber* values, Rank* ranks, std::size_t begin, std::size_t end) const;

private:
    /// A move that leaves a pile so much smaller, and a rare value or nothing beside it.
    struct RareMove {
        std::size_t distance = 0;
        unsigned place = 0;  ///< Of that value.
    };

    void add(RareMove move);

    const Rarity& rarity_;
    SplitKernels kernels_ = usable_split_kernels().front();
    bool applies_ = true;
    std::vector<RareMove> near_;  ///< Those that may end among the piles being guessed.
    std::vector<std::vector<Probe>> probes_{ranked_bands};  ///< The others, by the band reached.
};

}  // namespace nimwalk::nim
