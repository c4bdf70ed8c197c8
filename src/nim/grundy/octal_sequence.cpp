#include "nim/grundy/octal_sequence.hpp"

#include <algorithm>

#include "nim/grundy/split_kernels.hpp"

namespace nimwalk::nim {

std::vector<Cut> OctalSequence::cuts_to(Count pile, Count target, std::size_t most) {
    std::vector<Cut> cuts;
    for (Count take = 0; take <= code_.most_taken() && cuts.size() < most; ++take) {
        if (code_.may_take(pile, take) && value(pile - take) == target) {
            cuts.push_back({take});
        }
        add_splits_to(pile, take, target, most, cuts);
    }
    return cuts;
}

void OctalSequence::add_splits_to(Count pile, Count take, Count target, std::size_t most,
                                  std::vector<Cut>& cuts) const {
    const Count largest = code_.largest_split(pile, take);
    // Once both parts are periodic, a whole period with no match means that there are no more.
    const Count patience = period() ? period()->start + period()->length : largest;
    Count give_up_after = std::min(largest, patience);
    for (Count split = 1; split <= give_up_after && cuts.size() < most;) {
        // Walk both parts through the table, for as long as neither has to wrap round the period.
        const Count rest = pile - take - split;
        const std::size_t small = index_of(split);
        const std::size_t large = index_of(rest);
        const Count room_below = rest == large ? large : large - period()->start + 1;
        const auto run = static_cast<std::size_t>(
            std::min<Count>({give_up_after - split + 1, values().size() - small, room_below}));
        const std::size_t step = kernels_.first_pair_to(&values()[small], &values()[large], run,
                                                        static_cast<Nimber>(target));
        split += step;
        if (step < run) {
            cuts.push_back({take, split});
            give_up_after = std::min(largest, split + patience);
            ++split;
        }
    }
}

Count OctalSequence::extend(ValueTable& values, std::size_t size, unsigned threads) {
    return sparse_space_.extend(values, size, threads);
}

std::optional<Count> OctalSequence::proof_length(Period period) const {
    // An empty pile is no part of a move, so the argument must start at 1 or later.
    const Count first_lap = std::max<Count>(period.start, 1) + period.length;
    if (!rule().splits()) {
        return first_lap + code_.most_taken();
    }
    // Shortening a part by a period may make the parts equal; then the other must give one too.
    const Count slack = code_.unequal_parts ? 2 * period.length : 0;
    return 2 * first_lap + code_.most_taken() + slack;
}

}  // namespace nimwalk::nim
