// What one move may do to one pile.
//
// A pile of 10^18 has too many cuts to list, so a rule numbers them instead. Legality, a random
// move and a prompt's limits all follow from that numbering, and so the rule is written once.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/numbers.hpp"
#include "nim/rules/pile.hpp"

namespace nimwalk::nim {

class GrundySequence;

class TakeRule {
public:
    virtual ~TakeRule() = default;

    /// Returns the rule as --take spells it.
    virtual std::string name() const = 0;

    /// Returns the words that follow "A move": "takes any number of marbles from one pile".
    virtual std::string describe() const = 0;

    /// Returns how many cuts of the pile are legal. It may refuse a pile that is too large.
    virtual Count count_cuts(Pile pile) const = 0;

    /// Receives an index below count_cuts(pile). Returns that legal cut, counting in Cut's order.
    virtual Cut cut_at(Pile pile, Count index) const = 0;

    /// Returns whether a move can ever split a pile.
    virtual bool splits() const { return false; }

    /// Returns the rule's Grundy values, which must not outlive it. By default they are worked
    /// out from the cuts; a rule with a formula overrides this.
    virtual std::unique_ptr<GrundySequence> grundy_sequence() const;

    /// Returns whether the cut of this pile is legal.
    bool allows(Pile pile, Cut cut) const;

    /// Returns the fewest and the most marbles that may be taken. The pile must have a legal cut.
    Range take_limits(Pile pile) const;

    /// Returns whether every amount within take_limits(pile) may be taken.
    bool takes_whole_range(Pile pile) const;

    /// Returns the amounts that may be taken, in rising order, but no more than `most` of them.
    std::vector<Count> takes(Pile pile, std::size_t most) const;

    /// Returns the splits that may go with taking this many, or nothing if that take is illegal.
    std::optional<Range> split_limits(Pile pile, Count take) const;

    /// Returns how many legal cuts come before this one, which need not be legal. By default
    /// it searches for it.
    virtual Count count_cuts_before(Pile pile, Cut cut) const;
};

}  // namespace nimwalk::nim
