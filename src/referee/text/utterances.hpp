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

/// Receives a passage, and its offset in the transcript. Returns what it says, in order.
std::vector<Heard> utterances_in(const Passage& passage, std::size_t offset,
                                 const Language& language);

/// Returns whether a sentence has so many numbers that it is a picture, such as a numbered board.
bool draws_with_numbers(const std::vector<Token>& tokens, Stretch sentence);

}  // namespace nimwalk::referee
