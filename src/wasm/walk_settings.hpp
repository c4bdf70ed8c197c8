// What a link says about the rules of a walk. The fields are the flags of `nimwalk walk`.
#pragma once

#include "walk/rules/rules.hpp"
#include "wasm/link.hpp"

namespace nimwalk::page {

/// Every cell is drawn, so a path may be only this long.
constexpr walk::Cell max_drawn_cells = 1'000;

/// Returns the link's rules. Throws a FieldRefusal for a field that is wrong or past a limit.
walk::Rules read_walk_rules(const Link& link);

/// Returns the fields that state the rules; `briefly`, without those that a board's name implies.
Link::Fields write_walk_rules(const walk::Rules& rules, bool briefly);

}  // namespace nimwalk::page
