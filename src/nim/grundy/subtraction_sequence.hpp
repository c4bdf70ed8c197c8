// The values of a game whose amounts come from one set, whatever the pile: "1,3,4" or "squares".
#pragma once

#include "nim/grundy/computed_sequence.hpp"

namespace nimwalk::nim {

class SubtractionSequence final : public ComputedSequence {
public:
    /// Receives the rule and, if its set is endless, a sentence on why no period will be proved.
    explicit SubtractionSequence(const TakeRule& rule, std::string why_no_period = "");

    /// Ferguson proved his condition for every subtraction game.
    bool is_tame(Count /*pile*/, const Effort& /*effort*/) override { return true; }

    PeriodSearch find_period(std::optional<Count> to, const Effort& effort) override;

private:
    Count extend(ValueTable& values, std::size_t size, unsigned threads) override;
    std::optional<Count> proof_length(Period period) const override;

    std::string why_no_period_;           ///< Empty for a finite set.
    std::vector<std::uint32_t> amounts_;  ///< Rising, up to the last pile worked out.
};

}  // namespace nimwalk::nim
