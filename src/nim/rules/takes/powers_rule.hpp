// Take 1, 2, 4, 8 and so on. None is a multiple of 3, so a pile's value is its remainder by 3.
#pragma once

#include <bit>

#include "nim/grundy/range_sequence.hpp"
#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

class PowersRule final : public TakeRule {
public:
    static std::shared_ptr<const TakeRule> parse(std::string_view text) {
        return text == "powers" ? std::make_shared<PowersRule>() : nullptr;
    }

    std::string name() const override { return "powers"; }
    std::string describe() const override {
        return "takes a power of two (1, 2, 4, 8, ...) from one pile";
    }
    Count count_cuts(Pile pile) const override { return 64 - std::countl_zero(pile.size()); }
    Cut cut_at(Pile /*pile*/, Count index) const override { return {Count{1} << index}; }
    std::unique_ptr<GrundySequence> grundy_sequence() const override {
        return std::make_unique<Remainders>();
    }

private:
    // The values are those of 1..2, but more cuts lead to them.
    class Remainders final : public RangeSequence {
    public:
        Remainders() : RangeSequence({1, 2}) {}

        std::vector<Cut> cuts_to(Count pile, Count target, std::size_t most) override {
            std::vector<Cut> cuts;
            for (Count take = 1; take <= pile && cuts.size() < most; take *= 2) {
                if (value(pile - take) == target) {
                    cuts.push_back({take});
                }
            }
            return cuts;
        }
    };
};

}  // namespace nimwalk::nim
