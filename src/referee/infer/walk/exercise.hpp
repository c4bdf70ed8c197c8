// What a walk program was meant to do.
#pragma once

#include <string>
#include <string_view>

#include "referee/text/phrasebook.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::referee {

/// What a handout prescribes, each empty where it leaves the words open.
struct PrescribedWording {
    std::string token;       ///< The player's sign on a map.
    std::string empty_cell;  ///< And that of every other cell.
    std::string roll;        ///< With "#" for the number.
    std::string rounds;

    bool is_given() const { return !token.empty() || !roll.empty() || !rounds.empty(); }
};

struct WalkExercise {
    walk::Rules rules;
    Phrasebook phrasebook;
    PrescribedWording wording;

    /// Receives a --wording: "KIND=WORDS". Throws a Refusal that names the mend.
    void prescribe(std::string_view setting);
};

}  // namespace nimwalk::referee
