#include "nim/grundy/fraction_sequence.hpp"

#include <algorithm>

#include "nim/rules/position.hpp"

namespace nimwalk::nim {

FractionSequence::FractionSequence(Count divisor) : divisor_(divisor) {
    for (std::size_t value = 0; value < piles_of_value_.size(); ++value) {
        std::vector<Count>& piles = piles_of_value_[value];
        for (piles = {value * divisor_}; piles.back() < max_pile;) {
            piles.push_back(next_with_same_value(piles.back()));
        }
    }
}

Count FractionSequence::value(Count pile) {
    constexpr std::size_t longest_window = 1'000'000;
    if (pile == window_end_ + 1 && window_.size() < longest_window) {
        slide_window();
    }
    if (pile == window_end_) {
        return window_.back();
    }
    if (remembered_.size() > max_piles) {
        remembered_.clear();
    }
    const auto [known, is_new] = remembered_.try_emplace(pile);
    if (is_new) {
        while (pile % divisor_ != 0) {
            pile -= pile / divisor_ + 1;
        }
        known->second = pile / divisor_;
    }
    return known->second;
}

std::vector<Cut> FractionSequence::cuts_to(Count pile, Count target, std::size_t /*most*/) {
    if (target > pile / divisor_) {
        return {};
    }
    const Count left = first_with_value(target, pile - pile / divisor_);
    return left < pile ? std::vector{Cut{pile - left}} : std::vector<Cut>();
}

std::string FractionSequence::pattern_of(Count value) const {
    if (divisor_ != 2) {
        return "";
    }
    return value == 0 ? "one less than a power of two" : "one less than three times a power of two";
}

Count FractionSequence::first_with_value(Count value, Count from) const {
    if (value < piles_of_value_.size()) {
        const std::vector<Count>& piles = piles_of_value_[static_cast<std::size_t>(value)];
        return *std::lower_bound(piles.begin(), piles.end(), from);
    }
    Count pile = value * divisor_;
    while (pile < from) {
        pile = next_with_same_value(pile);
    }
    return pile;
}

void FractionSequence::slide_window() {
    if (++window_end_ % divisor_ == 0) {
        window_.push_back(window_end_ / divisor_);
    } else {
        window_.push_back(window_.front());
        window_.pop_front();
    }
}

}  // namespace nimwalk::nim
