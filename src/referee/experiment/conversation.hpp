// One run of a program, written down as it goes.
#pragma once

#include <chrono>
#include <string_view>

#include "referee/experiment/budget.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_answers_a_run = 2'000;

/// A line to type, and why.
struct Choice {
    std::string text;
    Answer answer;
};

class Conversation {
public:
    /// Starts the program, to be written down in an empty transcript. Throws as Run does.
    Conversation(const Budget& budget, Transcript& transcript)
        : Conversation(budget, transcript, budget.fresh_luck()) {}

    /// The same, with the luck of an earlier transcript's script, perhaps steered. If the budget
    /// repeats, the same lines then draw the same replies.
    Conversation(const Budget& budget, Transcript& transcript, const Luck& luck);

    /// Waits for the next reply, and returns where it is in the transcript. Of a reply that had to
    /// be stopped, only the start is kept.
    Span listen();

    /// Returns whether the program awaits an answer, and may be given one.
    bool is_asked() const;

    /// Types a line. Returns it as it was written down.
    const Answer& say(const Choice& choice);

    /// Types the run's bad input: a word, or the end of input for as long as the program asks for
    /// more, within reason. Returns where all that follows is in the transcript.
    Span try_bad_input();

private:
    void end_input();
    std::int64_t second() const;

    const Budget& budget_;
    Transcript& transcript_;
    Script unkept_;  ///< Stands in for the script of a run that cannot be made again.
    Run run_;
};

}  // namespace nimwalk::referee
