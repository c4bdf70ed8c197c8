#include "nim/grundy/range_sequence.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nimwalk::nim {

std::vector<Cut> RangeSequence::cuts_to(Count pile, Count target, std::size_t most) {
    std::vector<Cut> cuts;
    if (pile < amounts_.low || target > value(cycle() - 1)) {
        return cuts;
    }
    const Range left{pile - std::min(pile, amounts_.high), pile - amounts_.low};
    const Range remainders = remainders_of(target);
    for (Count lap = left.high / cycle() + 1; lap-- > left.low / cycle();) {
        const Count largest = std::min(left.high, lap * cycle() + remainders.high);
        const Count smallest = std::max(left.low, lap * cycle() + remainders.low);
        for (Count take = pile - largest; take + smallest <= pile && cuts.size() < most; ++take) {
            cuts.push_back({take});
        }
    }
    return cuts;
}

PeriodSearch RangeSequence::find_period(std::optional<Count> /*to*/, const Effort& /*effort*/) {
    return {Period{cycle(), 0}, 0,
            fmt::format("Proof: the value of a pile of n is (n mod {}) / {}, rounded down.",
                        cycle(), amounts_.low)};
}

std::string RangeSequence::pattern_of(Count value) const {
    const Range remainders = remainders_of(value);
    if (remainders.low < remainders.high) {
        return fmt::format("between {} and {} more than a multiple of {}", remainders.low,
                           remainders.high, cycle());
    }
    return fmt::format("{}a multiple of {}", value == 0 ? "" : "one more than ", cycle());
}

Range RangeSequence::remainders_of(Count value) const {
    return {value * amounts_.low, std::min((value + 1) * amounts_.low, cycle()) - 1};
}

}  // namespace nimwalk::nim
