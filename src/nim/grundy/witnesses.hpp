// Proves guessed Grundy values, by finding for each pile a move to each smaller rare value.
//
// A blind search takes thousands of splits to meet the scarcer values. But splitting off a part of
// value v reaches r whenever the rest has the value r xor v, so the parts to try first are those
// for which r xor v is most frequent. One probe tries a part for many piles and a band of values.
#pragma once

#include <optional>
#include <vector>

#include "nim/grundy/rarity.hpp"
#include "nim/grundy/split_kernels.hpp"
#include "nim/rules/octal_code.hpp"

namespace nimwalk::nim {

class Witnesses {
public:
    struct Proof {
        std::optional<std::size_t> first_wrong;  ///< The first pile whose guess is wrong.
        Count work = 0;
    };

    /// Ranks the parts to split off, from the values proved so far. The code and the rarity must
    /// outlive this object.
    Witnesses(const OctalCode& code, const ValueTable& values, const Rarity& rarity);

    /// Receives a table and its ranks. Checks the guesses from `first` to `end`, at most
    /// probe_width of them, supposing that all before are right.
    Proof prove(const Nimber* values, const Rank* ranks, std::size_t first, std::size_t end) const;

private:
    void probe(const Rank* ranks, std::size_t band, Marks& marks, Count& work) const;
    bool can_reach(const Nimber* values, std::size_t pile, Nimber target, Count& work) const;

    const OctalCode& code_;
    const Rarity& rarity_;
    SplitKernels kernels_ = usable_split_kernels().front();
    std::vector<std::vector<Probe>> probes_;  ///< By band of rare values; the likeliest first.
};

}  // namespace nimwalk::nim
