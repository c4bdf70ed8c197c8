// Says what happened in one exchange.
#pragma once

#include <vector>

#include "referee/infer/nim/exchange.hpp"

namespace nimwalk::referee {

/// Receives a sorted exchange, and the game before it. Returns its events, in order.
std::vector<Event> events_in(const Exchange& exchange, const Course& before,
                             const NimContext& context);

}  // namespace nimwalk::referee
