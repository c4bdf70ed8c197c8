#include "nim/rules/rule_set.hpp"

#include "nim/rules/takes/any_rule.hpp"

namespace nimwalk::nim {

Offer Offer::up_to(Count most, std::size_t pile, bool both) {
    static const AnyRule any;
    return {pile, both, &any, Pile(most)};
}

}  // namespace nimwalk::nim
