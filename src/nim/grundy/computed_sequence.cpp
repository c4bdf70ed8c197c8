#include "nim/grundy/computed_sequence.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nim/grundy/repetition.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {
namespace {

// Work is counted rather than timed, so that an answer never depends on the machine.
constexpr Count work_before_refusing = 400'000'000;
constexpr Count work_for_a_period = 4'000'000'000;
constexpr Count unlimited_work = UINT64_MAX;

}  // namespace

void ComputedSequence::reach(Count pile, const Effort& effort) {
    if (period_ || pile < values_.size()) {
        return;
    }
    rule_.count_cuts(Pile(pile));  // The rule may have a lower limit of its own.
    if (pile <= max_computed_pile) {
        compute(pile, unlimited_work, effort);
        return;
    }
    if (can_prove_periods()) {
        compute(max_computed_pile, work_before_refusing, effort);
    }
    if (!period_) {
        throw Refusal(fmt::format(
            "A pile of {} is out of reach: --take {} has no formula and no quickly proved period. "
            "Piles of up to {} work.",
            with_commas(pile), rule_.name(), with_commas(max_computed_pile)));
    }
}

std::vector<Cut> ComputedSequence::cuts_to(Count pile, Count target, std::size_t most) {
    std::vector<Cut> cuts;
    const Pile whole(pile);
    const Count count = rule_.count_cuts(whole);
    for (Count index = 0; index < count && cuts.size() < most; ++index) {
        const Cut cut = rule_.cut_at(whole, index);
        if ((value(cut.split) ^ value(pile - cut.take - cut.split)) == target) {
            cuts.push_back(cut);
        }
    }
    return cuts;
}

bool ComputedSequence::is_tame(Count pile, const Effort& effort) {
    if (rule_.splits()) {
        return false;
    }
    reach(pile, effort);
    // Past the table, a pile and all that it moves to repeat ones within it.
    for (; tame_below_ <= pile && tame_below_ < values_.size(); ++tame_below_) {
        if (value(tame_below_) == 0 && rule_.count_cuts(Pile(tame_below_)) > 0 &&
            cuts_to(tame_below_, 1, 1).empty()) {
            return false;
        }
    }
    return true;
}

PeriodSearch ComputedSequence::find_period(std::optional<Count> to, const Effort& effort) {
    if (!can_prove_periods()) {
        return {std::nullopt, to.value_or(0), "No theorem could prove one for this rule."};
    }
    compute(to.value_or(max_computed_pile), to ? unlimited_work : work_for_a_period, effort);
    look_for_period();
    if (!period_) {
        return {std::nullopt, values_.size() - 1,
                "There may be one further on; --to looks further."};
    }
    return {period_, values_.size() - 1,
            fmt::format("Proof: it holds up to pile {}, and by the periodicity theorem a period "
                        "that holds that far holds for ever.",
                        with_commas(*proof_length(*period_) - 1))};
}

Count ComputedSequence::extend(ValueTable& values, std::size_t /*size*/, unsigned /*threads*/) {
    const Pile pile(values.size());
    const Count count = rule_.count_cuts(pile);
    reached_.clear();
    for (Count index = 0; index < count; ++index) {
        const Cut cut = rule_.cut_at(pile, index);
        reached_.add(static_cast<unsigned>(value(cut.split) ^ value(pile.after(cut).size())));
    }
    values.push_back(reached_.least_missing());
    constexpr Count cost_of_asking_the_rule = 16;
    return (count + 1) * cost_of_asking_the_rule;
}

std::size_t ComputedSequence::index_of(Count pile) const {
    if (pile >= values_.size()) {
        const Count length = period_.value().length;
        const Count last_lap = values_.size() - length;
        pile = last_lap + (pile - last_lap) % length;
    }
    return static_cast<std::size_t>(pile);
}

void ComputedSequence::compute(Count last_pile, Count work_allowed, const Effort& effort) {
    const auto size = static_cast<std::size_t>(last_pile + 1);
    for (Count work = 0; !period_ && values_.size() < size && work < work_allowed;) {
        work += extend(values_, std::min(size, next_look_), effort.threads);
        if (values_.size() == next_look_) {
            look_for_period();
            next_look_ += next_look_ / 4;
            work += 8 * values_.size();
        }
        effort.progress->report(
            "Working out Grundy values",
            std::max(static_cast<double>(values_.size()) / static_cast<double>(size),
                     static_cast<double>(work) / static_cast<double>(work_allowed)));
    }
}

void ComputedSequence::look_for_period() {
    if (!period_ && can_prove_periods()) {
        period_ = shortest_repetition(
            values_, [this](Period period) { return *proof_length(period) <= values_.size(); });
    }
}

}  // namespace nimwalk::nim
