// Octal games, such as Kayles (0.77), and Grundy's game, which splits without taking.
#pragma once

#include "nim/rules/octal_code.hpp"
#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

class OctalRule final : public TakeRule {
public:
    explicit OctalRule(OctalCode code) : code_(std::move(code)) {}

    static std::shared_ptr<const TakeRule> parse(std::string_view text);

    std::string name() const override;
    std::string describe() const override;
    Count count_cuts(Pile pile) const override;
    Cut cut_at(Pile pile, Count index) const override;
    Count count_cuts_before(Pile pile, Cut cut) const override;
    bool splits() const override;
    std::unique_ptr<GrundySequence> grundy_sequence() const override;

private:
    OctalCode code_;  ///< Its last digit is not 0.
};

}  // namespace nimwalk::nim
