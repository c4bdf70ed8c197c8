// The replies that might suit a question that is not a move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/experiment/conversation.hpp"
#include "referee/text/question.hpp"

namespace nimwalk::referee {

struct Candidate {
    std::vector<std::string> spellings;  ///< The likeliest first.
    Meaning meaning = Meaning::none;     ///< What it does.
    Grounds grounds = Grounds::guessed;
    std::string remembered_as;  ///< If not as it is spelled: a number changes from run to run.
};

/// Receives a question, the numbers to offer if it asks for one, and the name if it asks for that.
/// Returns tiers of equally good replies, the best tier first.
std::vector<std::vector<Candidate>> candidates_for(const Question& question,
                                                   const std::vector<std::string>& numbers,
                                                   const std::string& name);

/// Returns the reply that the teacher gave for the question with --answer, if any.
std::optional<Choice> taught_reply(const Question& question, const Passage& passage,
                                   const Phrasebook& phrasebook);

}  // namespace nimwalk::referee
