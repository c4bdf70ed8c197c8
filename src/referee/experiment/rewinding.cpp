#include "referee/experiment/rewinding.hpp"

#include <algorithm>
#include <map>

#include "referee/experiment/conversation.hpp"
#include "referee/text/tokens.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t runs_to_be_sure = 3;
constexpr std::int64_t step_to_larger_number = 7;

Transcript played_again(const Budget& budget, const Transcript& run, std::size_t answer,
                        const std::string& text) {
    Transcript again;
    Conversation conversation(budget, again, run.script->luck);
    conversation.listen();
    for (std::size_t i = 0; i < run.answers.size() && conversation.is_asked(); ++i) {
        conversation.say({i == answer ? text : std::string(run.view(run.answers[i].span))});
        conversation.listen();
    }
    return again;
}

/// Returns the words and numbers that follow an answer, but for two that may only be its echo.
std::vector<std::string> sequel_of(const Transcript& run, std::size_t answer, std::size_t draws,
                                   std::pair<std::int64_t, std::int64_t> echoes) {
    Span sequel{run.answers[answer].span.end, run.text.size()};
    const auto next = std::find_if(run.draws.begin(), run.draws.end(),
                                   [&sequel](const Draw& draw) { return draw.at > sequel.begin; });
    if (static_cast<std::size_t>(run.draws.end() - next) > draws) {
        sequel.end = next[static_cast<std::ptrdiff_t>(draws)].at;
    }
    std::vector<std::string> texts;
    for (const Token& token : tokens_of(run.view(sequel))) {
        if (token.is_varied_word() ||
            (token.is_number() && token.value != echoes.first && token.value != echoes.second)) {
            texts.push_back(token.text);
        }
    }
    return texts;
}

bool is_inert(const Budget& budget, const Transcript& run, std::size_t answer, std::int64_t typed,
              const Variation& variation) {
    std::vector<std::int64_t> others = variation.small_numbers;
    others.push_back(typed + step_to_larger_number);
    return std::all_of(others.begin(), others.end(), [&](std::int64_t other) {
        const Transcript again = played_again(budget, run, answer, std::to_string(other));
        const auto sequel = sequel_of(run, answer, variation.draws_compared, {typed, other});
        return !sequel.empty() && again.answers.size() > answer &&
               sequel == sequel_of(again, answer, variation.draws_compared, {typed, other});
    });
}

}  // namespace

std::set<std::string> inert_questions(const Budget& budget,
                                      const std::vector<const Transcript*>& runs,
                                      const Variation& variation) {
    std::set<std::string> inert;
    std::set<std::string> settled;
    std::map<std::string, std::size_t> runs_alike;
    for (const Transcript* run : runs) {
        std::set<std::string> asked;
        for (std::size_t i = 0; run->script && i < run->answers.size() && budget.may_go_on(); ++i) {
            const Answer& answer = run->answers[i];
            const std::vector<Token> typed = tokens_of(run->view(answer.span));
            if (answer.grounds != Grounds::guessed || typed.size() != 1 || !typed[0].is_number() ||
                settled.contains(answer.question) || !asked.insert(answer.question).second) {
                continue;
            }
            if (!is_inert(budget, *run, i, typed[0].value, variation)) {
                settled.insert(answer.question);
            } else if (++runs_alike[answer.question] == runs_to_be_sure) {
                settled.insert(answer.question);
                inert.insert(answer.question);
            }
        }
    }
    return inert;
}

}  // namespace nimwalk::referee
