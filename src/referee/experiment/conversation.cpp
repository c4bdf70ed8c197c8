#include "referee/experiment/conversation.hpp"

#include <ctime>
#include <utility>

namespace nimwalk::referee {

Conversation::Conversation(const Budget& budget, Transcript& transcript)
    : budget_(budget),
      transcript_(transcript),
      session_(budget.trial().launch, budget.trial().timeout, [&budget] { budget.heartbeat(); }) {
    transcript_.second = std::time(nullptr);
}

Span Conversation::listen() {
    constexpr std::size_t kept_of_a_flood = 32'768;
    Reply reply = session_.listen();
    if (reply.stop == Stop::flooded && reply.text.size() > kept_of_a_flood) {
        const std::size_t line = reply.text.rfind('\n', kept_of_a_flood);
        reply.text.resize(line == std::string::npos ? kept_of_a_flood : line + 1);
    }
    const std::size_t begin = transcript_.text.size();
    transcript_.text += without_escapes(reply.text);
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
    answer.second = std::time(nullptr);
    session_.say(choice.text);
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
        std::chrono::steady_clock::now() + std::chrono::duration<double>(budget_.trial().timeout);
    const std::size_t begin = transcript_.text.size();
    transcript_.text += "^D\n";
    transcript_.answers.push_back({{begin, begin + 2}});
    std::string last;
    for (int i = 0, repeats = 0;
         i < most_ends && repeats < most_repeats && transcript_.stop == Stop::waiting; ++i) {
        if (std::chrono::steady_clock::now() > deadline) {
            transcript_.sent_bad_input = false;  // It was too slow to tell.
            return;
        }
        session_.end_input();
        const std::string reply(transcript_.view(listen()));
        repeats = std::exchange(last, reply) == reply ? repeats + 1 : 0;
    }
}

}  // namespace nimwalk::referee
