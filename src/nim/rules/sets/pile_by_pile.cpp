#include "nim/rules/sets/pile_by_pile.hpp"

#include <algorithm>
#include <numeric>

#include "nim/solving/pile_theory.hpp"

namespace nimwalk::nim {
namespace {

constexpr double too_many_positions = 1e9;

// Any way to divide up to that many marbles into piles may arise.
double count_partitions_up_to(Count marbles) {
    constexpr Count surely_too_many = 200;
    std::vector<double> ways(static_cast<std::size_t>(std::min(marbles, surely_too_many)) + 1);
    ways[0] = 1;
    for (std::size_t part = 1; part < ways.size(); ++part) {
        for (std::size_t total = part; total < ways.size(); ++total) {
            ways[total] += ways[total - part];
        }
    }
    return std::accumulate(ways.begin(), ways.end(), 0.0);
}

// Counts the rising lists in which each pile is no larger than it is now.
double count_smaller_lists(const std::vector<Pile>& rising) {
    constexpr Count longest_list = 10'000'000;
    std::vector<double> ending_at{1};
    double count = 1;
    for (const Pile pile : rising) {
        if (pile.size() > longest_list || count > too_many_positions) {
            return too_many_positions;
        }
        ending_at.resize(static_cast<std::size_t>(pile.size()) + 1);
        std::partial_sum(ending_at.begin(), ending_at.end(), ending_at.begin());
        count = std::accumulate(ending_at.begin(), ending_at.end(), 0.0);
    }
    return count;
}

}  // namespace

std::vector<Offer> PileByPile::offers(const Position& position) const {
    std::vector<Offer> offers;
    offers.reserve(position.piles().size());
    for (const Pile pile : position.piles()) {
        offers.push_back({offers.size(), false, rule_.get(), pile});
    }
    return offers;
}

Position PileByPile::simplified(const Position& position) const {
    std::vector<Pile> live;
    live.reserve(position.piles().size());
    for (const Pile pile : position.piles()) {
        if (rule_->count_cuts(pile) > 0) {
            live.push_back(pile);
        }
    }
    std::sort(live.begin(), live.end());
    return Position(std::move(live));
}

double PileByPile::count_positions(const Position& position) const {
    const Position simple = simplified(position);
    return rule_->splits() ? count_partitions_up_to(simple.marbles())
                           : count_smaller_lists(simple.piles());
}

std::unique_ptr<Theory> PileByPile::theory(Last last, Effort effort) const {
    return std::make_unique<PileTheory>(*this, last, effort);
}

}  // namespace nimwalk::nim
