#include "cli/io/questions.hpp"

#include <utility>

#include "base/text.hpp"
#include "cli/io/interrupt.hpp"

namespace nimwalk::cli {

char Questions::choose(std::string_view menu, const std::vector<std::string>& choices) {
    return ask(fmt::format("{}\n> ", menu), [&](const std::string& answer) {
        const std::string typed = lower_case(answer);
        if (typed == "quit") {
            throw EndOfInput();
        }
        std::vector<std::string> letters;
        for (const std::string& choice : choices) {
            const std::string first_word = choice.substr(0, choice.find_first_of(" -"));
            if (typed == choice.substr(0, 1) || typed == first_word || typed == choice) {
                return choice.front();
            }
            letters.emplace_back(1, static_cast<char>(choice.front() - 'a' + 'A'));
        }
        throw Refusal(fmt::format("{} is not on the menu; type {}.",
                                  answer.empty() ? "An empty line" : quote(answer),
                                  list_in_words(letters, "or")));
    });
}

bool Questions::obey(std::string_view answer, Answer kind) {
    const auto command = commands_.find(lower_case(answer));
    if (command == commands_.end() ||
        (kind == Answer::text && command->first != "help" && command->first != "?")) {
        return false;
    }
    command->second();
    return true;
}

std::string Questions::read_answer(std::string_view prompt) {
    console_.write(prompt);
    try {
        std::optional<std::string> line = console_.read_line();
        if (!line) {
            throw EndOfInput();
        }
        constexpr std::string_view mark = "\uFEFF";
        if (std::exchange(first_line_, false) && line->starts_with(mark)) {
            line->erase(0, mark.size());
        }
        std::string answer(trim(*line));
        if (!console_.traits().input_is_terminal) {
            console_.print("{}\n", printable(answer));
        }
        return answer;
    } catch (...) {
        console_.write("\n");  // Whatever comes next starts on a line of its own.
        throw;
    }
}

}  // namespace nimwalk::cli
