#include "nim/quotient/quotient_finder.hpp"

#include <algorithm>
#include <bit>

#include "nim/grundy/repetition.hpp"
#include "nim/quotient/refinement.hpp"

namespace nimwalk::nim {
namespace {

constexpr Count largest_worked_pile = 2'000;

// Returns how many copies of a kind it takes before two more change nothing.
std::uint32_t copies_that_matter(const Quotient& guess, Kind kind) {
    const Kind pair = guess.times(kind, kind);
    std::uint32_t copies = 0;
    for (Kind power = 0; guess.times(power, pair) != power && copies < guess.size(); ++copies) {
        power = guess.times(power, kind);
    }
    return copies;
}

// Returns a counter for each size in the position, exact enough to tell it from any lesser one.
std::vector<Counter> counters_for(const Quotient& guess, const PileList& piles) {
    std::vector<Counter> counters;
    for (auto pile = piles.rbegin(); pile != piles.rend();) {
        const auto next = std::upper_bound(pile, piles.rend(), *pile);
        counters.push_back({*pile, std::max(static_cast<std::uint32_t>(next - pile - 1),
                                            copies_that_matter(guess, guess.of_pile[*pile]))});
        pile = next;
    }
    return counters;
}

}  // namespace

QuotientFinder::QuotientFinder(const TakeRule& rule, const GrundySequence& values,
                               Progress& progress)
    : rule_(rule), values_(values), budget_(progress) {
    verifier_.emplace(stages_.back(), moves_, budget_);
}

const Quotient* QuotientFinder::reach(Count pile) {
    try {
        while (verifier_ && last_pile() < std::min(pile, largest_worked_pile)) {
            add_pile();
        }
    } catch (const QuotientOutOfReach&) {
        verifier_.reset();
    }
    for (const Quotient& stage : stages_) {
        if (pile < stage.of_pile.size()) {
            return &stage;
        }
    }
    return period_ ? &stages_.back() : nullptr;
}

Kind QuotientFinder::kind_of(const Quotient& quotient, const Position& position) const {
    Kind kind = 0;
    for (const Pile pile : position.piles()) {
        kind = quotient.times(kind, kind_of(quotient, pile.size()));
    }
    return kind;
}

void QuotientFinder::add_pile() {
    constexpr std::uint64_t steps_a_move = 20;
    const Pile pile(last_pile() + 1);
    const auto size = static_cast<std::uint16_t>(pile.size());
    budget_.spend(steps_a_move * (rule_.count_cuts(pile) + size));
    moves_.resize(size);
    moves_.emplace_back();
    for (Count index = 0; index < rule_.count_cuts(pile); ++index) {
        const Cut cut = rule_.cut_at(pile, index);
        moves_.back().push_back({static_cast<std::uint16_t>(cut.split),
                                 static_cast<std::uint16_t>(pile.after(cut).size())});
    }
    if (const auto kind = verifier_->place(size)) {
        stages_.back().of_pile.push_back(*kind);
    } else {
        grow(size);
    }
    period_ = shortest_repetition(stages_.back().of_pile, [&](Period period) {
        return values_.proof_length(period).value_or(max_pile) <= pile.size() + 1;
    });
    if (period_) {
        verifier_.reset();
    }
}

void QuotientFinder::grow(std::uint16_t pile) {
    Quotient guess = stages_.back();
    guess.of_pile.push_back(0);
    guess = Refinement(guess, {{pile}}, moves_, budget_).merged();
    while (const auto failure = Verifier(guess, moves_, budget_).least_failure()) {
        guess = mended(guess, *failure);
    }
    stages_.push_back(std::move(guess));
    verifier_.emplace(stages_.back(), moves_, budget_).least_failure();
}

// The fewer sizes are counted, the smaller the guess, so the smallest sets of them come first.
Quotient QuotientFinder::mended(const Quotient& guess, const PileList& failure) {
    constexpr std::size_t most_sizes = 16;
    const bool is_lost = guess.lost[guess.kind_of(failure)] == 0;
    const std::vector<Counter> all = counters_for(guess, failure);
    for (int sizes = 1; all.size() <= most_sizes && sizes <= static_cast<int>(all.size());
         ++sizes) {
        for (unsigned choice = 1; choice < 1U << all.size(); ++choice) {
            if (std::popcount(choice) != sizes) {
                continue;
            }
            std::vector<Counter> counters;
            for (unsigned rest = choice; rest != 0; rest &= rest - 1) {
                counters.push_back(all[std::countr_zero(rest)]);
            }
            const Refinement refinement(guess, counters, moves_, budget_);
            if (refinement.calls_lost(failure) == is_lost) {
                return refinement.merged();
            }
        }
    }
    throw QuotientOutOfReach();
}

}  // namespace nimwalk::nim
