// What came of asking for more play, which the checks of replays and of new play sets both need.
#pragma once

#include <vector>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {

struct Sequel {
    const NimGame* before;
    const NimGame* after;
};

/// Receives `again` or `new_set`. Returns each game that followed from asking for that.
std::vector<Sequel> sequels_in(const NimReading& reading, Meaning request);

/// Returns the result for a request from which no game ever followed. Receives what it asks for:
/// "another game".
Result without_sequels(const NimReading& reading, Meaning request, const std::string& wish);

}  // namespace nimwalk::referee
