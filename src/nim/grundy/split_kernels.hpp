// The two loops that try many splits at once, in the widest vector instructions that the processor
// has.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nim/grundy/value_table.hpp"

namespace nimwalk::nim {

/// How many neighbouring piles are probed at once.
constexpr std::size_t probe_width = 64;

/// A common value's rank among them, in a byte so that a vector holds many. Sixteen in a row are a
/// band. The last band stands for every value that is rare or too large, and is never looked for.
using Rank = std::uint8_t;
constexpr unsigned band_size = 16;
constexpr unsigned ranked_bands = 15;
constexpr Rank unranked = 255;

/// A split whose rest is `distance` smaller than the pile. If the rest's rank xor the key is below
/// band_size, that is the place of the value reached in some band.
struct Probe {
    std::uint32_t distance = 0;
    std::uint32_t keys = 0;  ///< The key in each byte, which is quickest to spread over a vector.

    static Probe of(std::size_t distance, unsigned key) {
        return {static_cast<std::uint32_t>(distance), key * 0x01010101U};
    }
};

/// For each of probe_width piles, a bit for each value of one band.
struct Marks {
    std::array<std::uint8_t, probe_width> low{};
    std::array<std::uint8_t, probe_width> high{};

    unsigned of(std::size_t lane) const { return low[lane] | unsigned{high[lane]} << 8U; }
    void set(std::size_t lane, unsigned bits) {
        low[lane] = static_cast<std::uint8_t>(bits);
        high[lane] = static_cast<std::uint8_t>(bits >> 8U);
    }
};

constexpr unsigned full_band = (1U << band_size) - 1;

/// The loops, as compiled for one instruction set.
struct SplitKernels {
    /// Receives where the first of probe_width piles stands among the ranks of all. Adds the values
    /// that the probes reach to the marks. Returns how many piles still lack some mark.
    std::size_t (*mark)(const Rank* ranks, std::span<const Probe> probes, Marks& marks);

    /// Returns the least step below `count` at which rising[step] xor falling[-step] is the target,
    /// or `count` if there is none. Those are the two parts of one split after another.
    std::size_t (*first_pair_to)(const Nimber* rising, const Nimber* falling, std::size_t count,
                                 Nimber target);
};

/// Returns those that this processor can run, fastest first. The last is plain C++.
const std::vector<SplitKernels>& usable_split_kernels();

}  // namespace nimwalk::nim
