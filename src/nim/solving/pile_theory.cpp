#include "nim/solving/pile_theory.hpp"

namespace nimwalk::nim {

PileTheory::PileTheory(const RuleSet& game, Last last, Effort effort)
    : last_(last),
      effort_(effort),
      values_(game.take_rule()->grundy_sequence()),
      quotients_(*game.take_rule(), *values_, *effort.progress),
      by_nim_sum_(*game.take_rule(), *values_, last),
      by_quotient_(*game.take_rule(), quotients_),
      by_search_(game, *values_, quotients_, *effort.progress) {}

Theory& PileTheory::covering(const Position& position) {
    const Count largest = position.largest();
    if (last_ == Last::wins || values_->is_tame(largest, effort_)) {
        values_->reach(largest, effort_);
        return by_nim_sum_;
    }
    if (quotients_.reach(largest) != nullptr) {
        return by_quotient_;
    }
    by_search_.admit(position);
    values_->reach(largest, effort_);
    return by_search_;
}

}  // namespace nimwalk::nim
