// The Grundy value of a pile is the least number that is not the value of anything one move away.
// Two piles side by side have the exclusive-or of their values. Nearly all solving rests on that.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "nim/rules/pile.hpp"

namespace nimwalk::nim {

/// What a long computation may use. Neither changes its result.
struct Effort {
    Progress* progress = &Progress::silent();  ///< Never null.
    unsigned threads = 1;
};

/// value(n + length) equals value(n) for every n from start on.
struct Period {
    Count length = 1;
    Count start = 0;
};

struct PeriodSearch {
    std::optional<Period> period;  ///< The least one, with its least start; only if proved.
    Count searched_to = 0;         ///< The largest pile looked at.
    std::string reason;            ///< The proof, or why there is no period, as a sentence.
};

/// The Grundy values of one rule.
class GrundySequence {
public:
    virtual ~GrundySequence() = default;

    /// Makes ready every pile up to this one. Throws a Refusal, soon, if that is out of reach.
    virtual void reach(Count /*pile*/, const Effort& /*effort*/) {}

    /// Returns the value of a pile that has been reached.
    virtual Count value(Count pile) = 0;

    /// Returns the first `most` legal cuts, in order, that leave the target value.
    virtual std::vector<Cut> cuts_to(Count pile, Count target, std::size_t most) = 0;

    /// Returns whether Ferguson's condition holds up to this pile: no move splits a pile, and a
    /// pile of value 0 that has a move has one to value 1. Then last-loses play has a theorem.
    virtual bool is_tame(Count /*pile*/, const Effort& /*effort*/) { return true; }

    /// Looks for a period among the piles up to `to`, or for a few seconds' work if none is given.
    virtual PeriodSearch find_period(std::optional<Count> to, const Effort& /*effort*/) {
        return {std::nullopt, to.value_or(0),
                "There is none: the values of this rule grow without bound."};
    }

    /// Returns how many values must follow a period before it is sure to hold for ever, or nothing
    /// if no theorem says.
    virtual std::optional<Count> proof_length(Period /*period*/) const { return std::nullopt; }

    /// Receives 0 or 1. Returns what a pile of that value is, such as "a multiple of 4", or "" if
    /// there is no simple way to say.
    virtual std::string pattern_of(Count /*value*/) const { return ""; }
};

}  // namespace nimwalk::nim
