// Pasted text does not mark what was typed. This finds it, so that later stages hear the same kinds
// of utterance as in a run of the referee's own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/text/utterances.hpp"

namespace nimwalk::referee {

/// Returns what pasted text says, in order, with its questions and the answers to them.
std::vector<Heard> utterances_in_pasted(Passage passage, const Language& language);

/// Returns pasted text with the dots and hyphens that a word processor joined into one sign.
std::string without_autocorrection(std::string_view text);

/// Text copied from a page may have been run together and broken again at the margin. Returns such
/// text with spaces for its line breaks, so that offsets still hold, and any other text unchanged.
std::string unwrapped(std::string text);

}  // namespace nimwalk::referee
