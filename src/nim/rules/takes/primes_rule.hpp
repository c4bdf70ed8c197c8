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
        return std::upper_bound(primes().begin(), primes().end(), pile.size()) - primes().begin();
    }
    Cut cut_at(Pile /*pile*/, Count index) const override {
        return {primes()[static_cast<std::size_t>(index)]};
    }
    std::unique_ptr<GrundySequence> grundy_sequence() const override {
        return std::make_unique<SubtractionSequence>(
            *this, "No theorem could prove one, as the amounts never end.");
    }

private:
    static const std::vector<Count>& primes() {
        static const std::vector<Count> up_to_largest_pile = sieve();
        return up_to_largest_pile;
    }

    static std::vector<Count> sieve() {
        std::vector<Count> found{2};
        std::vector<char> composite(largest_pile + 1);
        for (std::size_t odd = 3; odd <= largest_pile; odd += 2) {
            if (composite[odd] == 0) {
                found.push_back(odd);
                for (Count multiple = Count{odd} * odd; multiple <= largest_pile;
                     multiple += 2 * odd) {
                    composite[static_cast<std::size_t>(multiple)] = 1;
                }
            }
        }
        return found;
    }
};

}  // namespace nimwalk::nim
