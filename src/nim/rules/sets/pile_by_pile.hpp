// The games in which a move is made in one pile, and depends on nothing but that pile's size.
#pragma once

#include "nim/rules/rule_set.hpp"

namespace nimwalk::nim {

class PileByPile final : public RuleSet {
public:
    explicit PileByPile(std::shared_ptr<const TakeRule> rule) : rule_(std::move(rule)) {}

    /// Returns the game of a kind of TakeRule, or null if the text is not of that rule's form.
    template <typename Rule>
    static std::shared_ptr<const RuleSet> parse(std::string_view text) {
        auto rule = Rule::parse(text);
        return rule ? std::make_shared<PileByPile>(std::move(rule)) : nullptr;
    }

    std::string name() const override { return rule_->name(); }
    std::string describe() const override { return rule_->describe(); }
    const TakeRule* take_rule() const override { return rule_.get(); }
    std::vector<Offer> offers(const Position& position) const override;

    /// Returns the piles that have a move, smallest first.
    Position simplified(const Position& position) const override;

    /// A bound past 10^9 is not worked out in full.
    double count_positions(const Position& position) const override;

    std::unique_ptr<Theory> theory(Last last, Effort effort) const override;

private:
    std::shared_ptr<const TakeRule> rule_;  ///< Never null.
};

}  // namespace nimwalk::nim
