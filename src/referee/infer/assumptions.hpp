// What must be supposed in order to read a program's output in one definite way.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "referee/text/recording.hpp"

namespace nimwalk::referee {

/// What each wording's numbers are taken to be.
using Roles = std::vector<Meaning>;

struct Assumptions {
    Roles roles;  ///< A wording that is newer than this list is taken at its word.

    /// Whether to go only by what is plainly said or shown, and to distrust all that follows a
    /// number that the referee typed at a guess.
    bool sceptical = false;

    /// An option that was not understood, and that may have changed the rules: its question and its
    /// key. All that follows it is distrusted.
    std::string excluded_choice;

    bool believes(const Utterance& utterance) const { return utterance.plain || !sceptical; }

    /// Returns what the utterance is taken to mean; none if it is not believed.
    Meaning role_of(const Utterance& utterance) const;

    /// Returns the utterances of a run, up to any answer that is distrusted.
    std::span<const Utterance> trusted_part(const Recording& run) const;
};

/// Returns what `excluded_choice` would be for this answer; empty if it cannot have changed the
/// rules.
std::string suspect_choice(const Transcript& run, const Answer& answer);

}  // namespace nimwalk::referee
