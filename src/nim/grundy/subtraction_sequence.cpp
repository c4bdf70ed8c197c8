#include "nim/grundy/subtraction_sequence.hpp"

namespace nimwalk::nim {

SubtractionSequence::SubtractionSequence(const TakeRule& rule, std::string why_no_period)
    : ComputedSequence(rule), why_no_period_(std::move(why_no_period)) {}

PeriodSearch SubtractionSequence::find_period(std::optional<Count> to, const Effort& effort) {
    return why_no_period_.empty() ? ComputedSequence::find_period(to, effort)
                                  : PeriodSearch{std::nullopt, to.value_or(0), why_no_period_};
}

Count SubtractionSequence::extend(ValueTable& values, std::size_t size, unsigned /*threads*/) {
    constexpr Count batch = 1'000'000;
    constexpr Count cost_of_a_pile = 16;
    ReachedValues& reached = notepad();
    Count work = 0;
    while (values.size() < size && work < batch) {
        const auto legal = static_cast<std::size_t>(rule().count_cuts(Pile(values.size())));
        while (amounts_.size() < legal) {
            const Cut cut = rule().cut_at(Pile(values.size()), amounts_.size());
            amounts_.push_back(static_cast<std::uint32_t>(cut.take));
        }
        const Nimber* const pile = values.data() + values.size();
        reached.clear();
        for (const std::uint32_t amount : amounts_) {
            reached.add(*(pile - amount));
        }
        values.push_back(reached.least_missing());
        work += legal + values.back() + cost_of_a_pile;
    }
    return work;
}

// A value depends only on as many before it as the largest amount.
std::optional<Count> SubtractionSequence::proof_length(Period period) const {
    if (!why_no_period_.empty()) {
        return std::nullopt;
    }
    return period.start + period.length + rule().take_limits(Pile(max_pile)).high;
}

}  // namespace nimwalk::nim
