// A conversation as a person at the terminal would have seen it. The referee's own runs and pasted
// text both become one of these, so that one reader and one judge serve both.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/text/meaning.hpp"
#include "referee/text/script.hpp"
#include "referee/text/stop.hpp"

namespace nimwalk::referee {

/// The bytes of a transcript from `begin` up to, but not including, `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool holds(std::size_t at) const { return begin <= at && at < end; }
};

/// Why a run was made: to play by the rules, to see how games open, or to try one kind of bad
/// input.
enum class Purpose { legal_play, opening, illegal_move, text, end_of_input };

/// Why the referee gave the answer that it did.
enum class Grounds {
    understood,
    respelled,  ///< The option was understood, but its key was typed in the other case.
    offered,    ///< It was one of the options, though what it does is not known.
    guessed,
};

/// A line that the referee typed.
struct Answer {
    Span span;
    std::string question;  ///< Its wording.
    Meaning topic = Meaning::none;
    Meaning chosen = Meaning::none;  ///< What the option that was typed does.
    Grounds grounds = Grounds::understood;
    std::vector<Meaning> offered;  ///< What each option of its question does.
    std::int64_t second = 0;       ///< By the clock, which many programs seed their chance with.
};

struct Transcript {
    std::string text;  ///< The output with the answers in their places. Lines end in "\n".
    std::deque<Answer> answers;  ///< Empty for pasted text, which does not mark them.
    std::optional<Stop> stop;    ///< Nothing for pasted text.
    int code = 0;                ///< The exit status or the signal, where `stop` has one.
    Purpose purpose = Purpose::legal_play;
    bool sent_bad_input = false;   ///< Whether the last thing typed was the purpose's bad input.
    bool was_given_up = false;     ///< Whether the referee left it waiting, perhaps too soon.
    bool stumped = false;          ///< Whether it did so for want of a reply that might serve.
    std::int64_t second = 0;       ///< By the clock, when the run began.
    std::optional<Script> script;  ///< What makes this run again, if anything can.
    std::vector<Draw> draws;       ///< In order; empty without a script.

    bool is_pasted() const { return !stop; }

    /// Returns whether the program ran into one of the referee's limits.
    bool had_to_be_stopped() const {
        return stop && stop != Stop::waiting && stop != Stop::exited && stop != Stop::killed;
    }

    std::string_view view(Span span) const {
        return std::string_view(text).substr(span.begin, span.end - span.begin);
    }

    /// Returns an answer with its question, which is the same whenever that choice is made.
    std::string choice_in(const Answer& answer) const {
        return answer.question + '=' + std::string(view(answer.span));
    }

    /// Returns what was printed after the last answer.
    Span last_reply() const { return {answers.empty() ? 0 : answers.back().span.end, text.size()}; }
};

/// Returns a terminal's bytes without colours, cursor movements or carriage returns.
std::string without_escapes(std::string_view output);

}  // namespace nimwalk::referee
