// Turns a passage into utterances: each number with its wording, and each cue with its names.
#pragma once

#include <string>
#include <vector>

#include "referee/text/recording.hpp"

namespace nimwalk::referee {

struct Heard {
    Utterance utterance;
    std::string wording;  ///< Empty unless it is a number or a result.
};

/// Receives a passage, its offset in the transcript, and whether it was pasted, so that what the
/// player typed is still to be found in it. Returns what it says, in order.
std::vector<Heard> utterances_in(const Passage& passage, std::size_t offset,
                                 const Language& language, bool pasted);

}  // namespace nimwalk::referee
