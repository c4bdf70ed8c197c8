// Grundy values with no formula are worked out pile by pile, until a period is proved. This class
// does so for any rule, straight from the definition; its subclasses do the same faster.
#pragma once

#include "nim/grundy/grundy_sequence.hpp"
#include "nim/grundy/value_table.hpp"
#include "nim/rules/take_rule.hpp"

namespace nimwalk::nim {

/// The largest pile whose value is worked out rather than read from a formula or a period.
constexpr Count max_computed_pile = 10'000'000;

class ComputedSequence : public GrundySequence {
public:
    /// Receives the rule, which must outlive the sequence.
    explicit ComputedSequence(const TakeRule& rule) : rule_(rule) {}

    void reach(Count pile, const Effort& effort) final;
    Count value(Count pile) final { return values_[index_of(pile)]; }
    std::vector<Cut> cuts_to(Count pile, Count target, std::size_t most) override;
    bool is_tame(Count pile, const Effort& effort) override;
    PeriodSearch find_period(std::optional<Count> to, const Effort& effort) override;

protected:
    /// Appends at least one value to the table, which may grow to `size`. Returns the work done, in
    /// moves looked at; that is the same on every machine, and a fraction of a second's worth.
    virtual Count extend(ValueTable& values, std::size_t size, unsigned threads);

    /// Returns where the table holds the value of a pile that has been reached.
    std::size_t index_of(Count pile) const;

    /// Returns the notepad for extend().
    ReachedValues& notepad() { return reached_; }

    const TakeRule& rule() const { return rule_; }
    const ValueTable& values() const { return values_; }
    const std::optional<Period>& period() const { return period_; }

private:
    bool can_prove_periods() const { return proof_length({}).has_value(); }
    void compute(Count last_pile, Count work_allowed, const Effort& effort);
    void look_for_period();

    const TakeRule& rule_;
    ValueTable values_{0};
    std::optional<Period> period_;
    ReachedValues reached_;
    std::size_t next_look_ = 64;  ///< The table size at which to look for a period again.
    Count tame_below_ = 0;
};

}  // namespace nimwalk::nim
