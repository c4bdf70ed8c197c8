// The values of an octal game, with Guy and Smith's periodicity theorem.
#pragma once

#include "nim/grundy/computed_sequence.hpp"
#include "nim/grundy/sparse_space.hpp"
#include "nim/rules/octal_code.hpp"

namespace nimwalk::nim {

class OctalSequence final : public ComputedSequence {
public:
    /// Receives the rule and its code, which must both outlive the sequence.
    OctalSequence(const TakeRule& rule, const OctalCode& code)
        : ComputedSequence(rule), code_(code), sparse_space_(code, notepad()) {}

    std::vector<Cut> cuts_to(Count pile, Count target, std::size_t most) override;

private:
    Count extend(ValueTable& values, std::size_t size, unsigned threads) override;
    std::optional<Count> proof_length(Period period) const override;
    void add_splits_to(Count pile, Count take, Count target, std::size_t most,
                       std::vector<Cut>& cuts) const;

    const OctalCode& code_;
    SparseSpace sparse_space_;
    SplitKernels kernels_ = usable_split_kernels().front();
};

}  // namespace nimwalk::nim
