// Finds the least common value that each pile cannot reach, for many piles at once. Only a split
// with a rare part reaches a common value, so each rare pile is one probe.
//
// Each guess needs the ones before it. But a large rare part leaves a rest far behind, so those
// probes can be made in advance, by another thread.
#pragma once

#include <vector>

#include "nim/grundy/rarity.hpp"
#include "nim/rules/octal_code.hpp"

namespace nimwalk::nim {

class Guesses {
public:
    /// The most piles to fill at a time.
    static constexpr std::size_t block = 2048;

    /// What the far probes reach from one run of probe_width piles, by band.
    using HeadStart = std::array<Marks, ranked_bands>;

    /// Receives the values so far, of which the last hundred must be common, and their rarity,
    /// which must outlive this object.
    Guesses(const OctalCode& code, const ValueTable& values, const Rarity& rarity);

    /// Returns whether every common value so far has a rank, without which fill() would be wrong.
    bool applies() const { return applies_; }

    /// Returns the head start of the run from `pile`. It reads no rank of the pile's own block, or
    /// of the block before.
    HeadStart look_ahead(const Rank* ranks, std::size_t pile) const;

    /// Guesses the piles from `begin` on, given each run's head start, and ranks them. Returns
    /// where it stopped: at `end`, or at a pile whose guess has no rank.
    std::size_t fill(Nimber* values, Rank* ranks, std::size_t begin, std::size_t end,
                     std::span<const HeadStart> head_starts) const;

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
    unsigned usual_bands_ = 0;    ///< Those that nearly every run needs. Only they have far probes.
    std::vector<RareMove> near_;  ///< Those that may end among the piles being guessed.
    std::array<std::vector<Probe>, ranked_bands> probes_;  ///< The others, by the band reached.
    std::array<std::vector<Probe>, ranked_bands> far_probes_;
};

}  // namespace nimwalk::nim
