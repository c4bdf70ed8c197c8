#include "referee/infer/remedy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "referee/text/tokens.hpp"

namespace nimwalk::referee {

Remedy words_wanted(std::string_view kind) {
    struct Request {
        const char* question;
        const char* example;
    };
    static const std::map<std::string_view, Request> requests{
        {"pile", {"Which number is the pile?", "# left"}},
        {"take", {"Which number is the computer's take?", "I take #"}},
        {"win", {"Which words say that the player has won?", "You win"}},
        {"lose", {"Which words say that the player has lost?", "I win"}},
        {"smart", {"Which words say that the computer is smart?", "I play to win"}},
        {"score", {"Which number is a player's score?", "won #"}},
        {"roll", {"Which number is the roll?", "moves #"}},
        {"cell", {"Which number is the player's cell?", "now on #"}},
        {"rounds", {"Which number counts the rounds?", "after #"}},
        {"ignore", {"Which number, if any, is no part of the game?", "# in the cup"}}};
    const Request& request = requests.at(kind);
    return {fmt::format("{} Give the program's words, as in --pattern '{}={}'.", request.question,
                        kind, request.example),
            request.question, "pattern", std::string(kind)};
}

Remedy reply_wanted(std::string_view output) {
    const std::string words = last_words_of(output);
    if (words.empty()) {
        return {};
    }
    return {fmt::format("Give the reply to its question, as in --answer '{}=1'.", words),
            "What should be typed here?", "answer", words};
}

/// A number becomes "#", since it may differ when the question is next asked.
std::string last_words_of(std::string_view output) {
    constexpr std::size_t reach = 400;
    constexpr std::size_t longest = 80;
    output.remove_prefix(output.size() - std::min(output.size(), reach));
    const std::vector<Token> tokens = tokens_of(output);
    const auto last = std::find_if(tokens.rbegin(), tokens.rend(),
                                   [](const Token& token) { return token.is_word(); });
    std::string words;
    for (auto token = last; token != tokens.rend() && token->line == last->line; ++token) {
        const std::string_view text = output.substr(token->begin, token->end - token->begin);
        if (words.size() + text.size() >= longest) {
            break;
        }
        words.insert(0, token->is_number() ? "#" : text);
        words.insert(0, token->glued ? "" : " ");
    }
    return printable(trim(words));
}

}  // namespace nimwalk::referee
