// What a teacher can do about something that the referee could not read.
#pragma once

#include <string>

#include "referee/text/transcript.hpp"

namespace nimwalk::referee {

/// Its fields become those of a Doubt.
struct Remedy {
    std::string mend;
    std::string question;
    std::string flag;
    std::string key;
};

/// Receives a kind of --pattern. Returns the request for the program's words of that kind.
Remedy words_wanted(std::string_view kind);

/// Receives output that ends with a question. Returns the request for its reply.
Remedy reply_wanted(std::string_view output);

/// Returns the last line of some output that holds a word, cut to a length that a flag can take.
std::string last_words_of(std::string_view output);

}  // namespace nimwalk::referee
