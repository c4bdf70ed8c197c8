// The values of "a..b": a piles of value 0, then a of value 1, and so on, starting again at a + b.
#pragma once

#include "base/numbers.hpp"
#include "nim/grundy/grundy_sequence.hpp"

namespace nimwalk::nim {

class RangeSequence : public GrundySequence {
public:
    explicit RangeSequence(Range amounts) : amounts_(amounts) {}

    Count value(Count pile) override { return pile % cycle() / amounts_.low; }
    std::vector<Cut> cuts_to(Count pile, Count target, std::size_t most) override;
    PeriodSearch find_period(std::optional<Count> to, const Effort& effort) override;
    std::string pattern_of(Count value) const override;

private:
    Count cycle() const { return amounts_.low + amounts_.high; }
    Range remainders_of(Count value) const;

    Range amounts_;  ///< Within 1 to max_pile.
};

}  // namespace nimwalk::nim
