// What a walk program was meant to do.
#pragma once

#include "referee/text/phrasebook.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::referee {

struct WalkExercise {
    walk::Rules rules;
    Phrasebook phrasebook;
};

}  // namespace nimwalk::referee
