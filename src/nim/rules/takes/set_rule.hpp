// "1,3,4": take an amount from a fixed set. The list may hold ranges: "1..3,7".
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "nim/grundy/subtraction_sequence.hpp"
#include "nim/rules/takes/range_rule.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

class SetRule final : public TakeRule {
public:
    static constexpr std::size_t max_amounts = 1000;
    static constexpr Count max_amount = 1'000'000;

    explicit SetRule(const std::set<Count>& amounts) : amounts_(amounts.begin(), amounts.end()) {}

    static std::shared_ptr<const TakeRule> parse(std::string_view text) {
        if (text.find(',') == std::string_view::npos) {
            return nullptr;
        }
        std::set<Count> amounts;
        for (const std::string_view item : split_list(text)) {
            const Range range = parse_range(item, "An amount in --take", {1, max_amount});
            for (Count amount = range.low; amount <= range.high; ++amount) {
                amounts.insert(amount);
                if (amounts.size() > max_amounts) {
                    throw Refusal("--take may list at most " + counted(max_amounts, "amount") +
                                  "; a single range has no such limit.");
                }
            }
        }
        if (amounts.size() == 1) {
            return RangeRule::parse(std::to_string(*amounts.begin()));
        }
        return std::make_shared<SetRule>(amounts);
    }

    std::string name() const override {
        std::string text;
        for (const Count amount : amounts_) {
            text += fmt::format("{}{}", text.empty() ? "" : ",", amount);
        }
        return text;
    }
    std::string describe() const override {
        return fmt::format("takes {} marbles from one pile", list_numbers(amounts_, "or"));
    }
    Count count_cuts(Pile pile) const override {
        return std::upper_bound(amounts_.begin(), amounts_.end(), pile.size()) - amounts_.begin();
    }
    Cut cut_at(Pile /*pile*/, Count index) const override {
        return {amounts_[static_cast<std::size_t>(index)]};
    }

    std::unique_ptr<GrundySequence> grundy_sequence() const override {
        return std::make_unique<SubtractionSequence>(*this);
    }

private:
    std::vector<Count> amounts_;  ///< Rising; 2 to max_amounts of them, each 1 to max_amount.
};

}  // namespace nimwalk::nim
