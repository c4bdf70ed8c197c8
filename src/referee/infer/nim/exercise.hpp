// What a Nim program was meant to do.
#pragma once

#include <set>
#include <string>

#include "base/numbers.hpp"
#include "nim/rules/rules.hpp"
#include "referee/text/phrasebook.hpp"

namespace nimwalk::referee {

struct NimExercise {
    nim::Rules rules;                ///< They must not split piles.
    Range start{10, 100};            ///< The piles that a game may start with.
    bool always_smart = false;       ///< Whether to judge the computer's skill when it claims none.
    std::set<std::string> required;  ///< The names of the checks that the handout demands.
    Phrasebook phrasebook;
};

}  // namespace nimwalk::referee
