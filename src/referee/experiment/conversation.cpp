#include "referee/experiment/conversation.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

namespace nimwalk::referee {

Conversation::Conversation(const Budget& budget, Transcript& transcript, const Luck& luck)
    : budget_(budget),
      transcript_(transcript),
      run_(budget.runner(), budget.plan().entry,
           budget.repeats() ? transcript.script.emplace(Script{luck}) : unkept_,
           [&budget] { budget.heartbeat(); }) {
    transcript_.second = second();
}

/// A host's clock starts anew in each run, and moves on with each answer.
std::int64_t Conversation::second() const {
    const std::optional<Script>& script = transcript_.script;
    return script ? static_cast<std::int64_t>(script->luck.seed * (max_answers_a_run + 1) +
                                              transcript_.answers.size())
                  : std::time(nullptr);
}

Span Conversation::listen() {
    const Reply reply = run_.listen();
    const std::size_t begin = transcript_.text.size();
    transcript_.text += without_escapes(reply.text);
    std::size_t from = 0;
    std::size_t at = begin;
    for (const Draw& draw : reply.draws) {
        const std::size_t to = std::min(draw.at, reply.text.size());
        at += without_escapes(std::string_view(reply.text).substr(from, to - from)).size();
        from = to;
        if (transcript_.draws.size() < max_draws_a_run) {
            transcript_.draws.push_back(
                {std::min(at, transcript_.text.size()), draw.outcomes, draw.value});
        }
    }
    transcript_.stop = reply.stop;
    transcript_.code = reply.code;
    return {begin, transcript_.text.size()};
}

bool Conversation::is_asked() const {
    return transcript_.stop == Stop::waiting && transcript_.answers.size() < max_answers_a_run &&
           !budget_.is_long_overdue();
}

const Answer& Conversation::say(const Choice& choice) {
    Answer answer = choice.answer;
    answer.span = {transcript_.text.size(), transcript_.text.size() + choice.text.size()};
    answer.second = second() + (transcript_.script ? 1 : 0);
    run_.type(choice.text);
    transcript_.text.append(choice.text).append("\n");
    transcript_.answers.push_back(std::move(answer));
    return transcript_.answers.back();
}

Span Conversation::try_bad_input() {
    transcript_.sent_bad_input = true;
    if (transcript_.purpose == Purpose::text) {
        say({"abc"});
        listen();
    } else {
        end_input();
    }
    return transcript_.last_reply();
}

/// A file stays at its end, but a terminal must be told each time. A program may take each end for
/// a forfeit, so it gets enough of them to finish a game, unless it only repeats itself.
void Conversation::end_input() {
    constexpr int most_ends = 200;
    constexpr int most_repeats = 8;
    const auto deadline =
        std::chrono::steady_clock::now() + std::chrono::duration<double>(budget_.plan().timeout);
    const std::size_t begin = transcript_.text.size();
    transcript_.text += "^D\n";
    transcript_.answers.push_back({{begin, begin + 2}});
    std::string last;
    for (int i = 0, repeats = 0;
         i < most_ends && repeats < most_repeats && transcript_.stop == Stop::waiting; ++i) {
        if (!budget_.repeats() && std::chrono::steady_clock::now() > deadline) {
            transcript_.sent_bad_input = false;  // It was too slow to tell.
            return;
        }
        run_.type(std::nullopt);
        const std::string reply(transcript_.view(listen()));
        repeats = std::exchange(last, reply) == reply ? repeats + 1 : 0;
    }
}

}  // namespace nimwalk::referee
