// Subtract-a-prime: take 2, 3, 5, 7 and so on.
#pragma once

#include <algorithm>

#include "base/text.hpp"
#include "nim/grundy/subtraction_sequence.hpp"
#include "nim/rules/take_rule.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

class PrimesRule final : public TakeRule {
public:
    static constexpr std::size_t largest_pile = 1'000'000;

    PrimesRule() {
        std::vector<bool> composite(largest_pile + 1);
        for (std::size_t number = 2; number <= largest_pile; ++number) {
            if (!composite[number]) {
                primes_.push_back(number);
                for (Count multiple = Count{number} * number; multiple <= largest_pile;
                     multiple += number) {
                    composite[static_cast<std::size_t>(multiple)] = true;
                }
            }
        }
    }

    static std::shared_ptr<const TakeRule> parse(std::string_view text) {
        return text == "primes" ? std::make_shared<PrimesRule>() : nullptr;
    }

    std::string name() const override { return "primes"; }
    std::string describe() const override {
        return "takes a prime number of marbles (2, 3, 5, 7, ...) from one pile";
    }
    Count count_cuts(Pile pile) const override {
        if (pile.size() > largest_pile) {
            throw Refusal("With --take primes, a pile holds at most " +
                          counted(largest_pile, "marble") + ".");
        }
        return std::upper_bound(primes_.begin(), primes_.end(), pile.size()) - primes_.begin();
    }
    Cut cut_at(Pile /*pile*/, Count index) const override {
        return {primes_[static_cast<std::size_t>(index)]};
    }
    std::unique_ptr<GrundySequence> grundy_sequence() const override {
        return std::make_unique<SubtractionSequence>(
            *this, "No theorem could prove one, as the amounts never end.");
    }

private:
    std::vector<Count> primes_;  ///< Up to largest_pile.
};

}  // namespace nimwalk::nim
