// "1..n/k": take up to one k-th of a pile. A pile below k is dead.
#pragma once

#include <fmt/format.h>

#include "nim/grundy/fraction_sequence.hpp"
#include "nim/rules/take_rule.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

class FractionRule final : public TakeRule {
public:
    static constexpr Count max_divisor = 1000;

    explicit FractionRule(Count divisor) : divisor_(divisor) {}

    static std::shared_ptr<const TakeRule> parse(std::string_view text) {
        constexpr std::string_view prefix = "1..n/";
        if (text.find("n/") == std::string_view::npos) {
            return nullptr;
        }
        if (!text.starts_with(prefix)) {
            throw Refusal("A share of the pile is written from 1, as in --take 1..n/3.");
        }
        return std::make_shared<FractionRule>(
            parse_number(text.substr(prefix.size()), "The k of --take 1..n/k", {2, max_divisor}));
    }

    std::string name() const override { return fmt::format("1..n/{}", divisor_); }
    std::string describe() const override {
        return fmt::format("takes at least 1 marble and at most 1/{} of a pile", divisor_);
    }
    Count count_cuts(Pile pile) const override { return pile.size() / divisor_; }
    Cut cut_at(Pile /*pile*/, Count index) const override { return {index + 1}; }

    std::unique_ptr<GrundySequence> grundy_sequence() const override {
        return std::make_unique<FractionSequence>(divisor_);
    }

private:
    Count divisor_;  ///< 2 to max_divisor.
};

}  // namespace nimwalk::nim
