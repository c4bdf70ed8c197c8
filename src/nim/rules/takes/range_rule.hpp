// "2..5": take an amount from a fixed range.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "nim/grundy/range_sequence.hpp"
#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

class RangeRule final : public TakeRule {
public:
    explicit RangeRule(Range amounts) : amounts_(amounts) {}

    static std::shared_ptr<const TakeRule> parse(std::string_view text) {
        const bool range = text.find("..") != std::string_view::npos;
        if (!(is_digits(text) || range) || text.find(',') != std::string_view::npos) {
            return nullptr;
        }
        return std::make_shared<RangeRule>(parse_range(text, "--take", {1, max_pile}));
    }

    std::string name() const override { return fmt::format("{}..{}", amounts_.low, amounts_.high); }
    std::string describe() const override {
        return amounts_.low == amounts_.high
                   ? fmt::format("takes exactly {} from one pile", amounts_.low)
                   : fmt::format("takes {} to {} marbles from one pile", amounts_.low,
                                 amounts_.high);
    }
    Count count_cuts(Pile pile) const override {
        return pile.size() < amounts_.low ? 0
                                          : std::min(pile.size(), amounts_.high) - amounts_.low + 1;
    }
    Cut cut_at(Pile /*pile*/, Count index) const override { return {amounts_.low + index}; }

    std::unique_ptr<GrundySequence> grundy_sequence() const override {
        return std::make_unique<RangeSequence>(amounts_);
    }

private:
    Range amounts_;  ///< Within 1 to max_pile.
};

}  // namespace nimwalk::nim
