// The values of "1..n/k". The piles from n - n/k to n hold each value from 0 to n/k once. So a
// multiple of k brings the new value n/k, and any other pile takes the value that has just slid
// out of that window.
#pragma once

#include <array>
#include <deque>
#include <map>

#include "nim/grundy/grundy_sequence.hpp"

namespace nimwalk::nim {

class FractionSequence final : public GrundySequence {
public:
    /// Receives k, 2 or more.
    explicit FractionSequence(Count divisor);

    Count value(Count pile) override;
    std::vector<Cut> cuts_to(Count pile, Count target, std::size_t most) override;
    std::string pattern_of(Count value) const override;

private:
    Count next_with_same_value(Count pile) const { return pile + pile / (divisor_ - 1) + 1; }
    Count first_with_value(Count value, Count from) const;
    void slide_window();

    Count divisor_;
    /// Every pile of value 0, and of value 1: the ones that a lone pile is moved to.
    std::array<std::vector<Count>, 2> piles_of_value_;
    /// The window that ends at window_end_. A table asks for piles in turn, and sliding it is
    /// about k times as quick as the formula.
    std::deque<Count> window_{0};
    Count window_end_ = 0;
    /// The formula takes about k steps, and solving asks for each pile's value several times.
    std::map<Count, Count> remembered_;
};

}  // namespace nimwalk::nim
