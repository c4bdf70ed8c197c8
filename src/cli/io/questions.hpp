// Asking until the answer is good: the one loop behind every menu, name and move.
#pragma once

#include <exception>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "cli/io/console.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {

/// A question was asked, and the input has ended.
class EndOfInput : public std::exception {};

/// Something to say in reply to an answer, such as a hint, before the question is asked again.
class Remark : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Questions {
public:
    /// Where any text is an answer, as for a name, the only commands are "help" and "?".
    enum class Answer { word, text };

    explicit Questions(Console& console) : console_(console) {}

    /// Makes a lower-case word a command: it is carried out, and the question is asked again.
    void add_command(const std::string& word, std::function<void()> action) {
        commands_[word] = std::move(action);
    }

    /// Prints the prompt and hands the trimmed answer to `read`, whose result it returns. If that
    /// throws a Refusal or a Remark, prints it and asks again. Throws EndOfInput or Interrupted.
    template <typename Read>
    auto ask(std::string_view prompt, Read read, Answer kind = Answer::word) {
        while (true) {
            const std::string answer = read_answer(prompt);
            try {
                if (!obey(answer, kind)) {
                    return read(answer);
                }
            } catch (const Refusal& refusal) {
                console_.print("{}\n", console_.styled(refusal.what(), Style::red));
            } catch (const Remark& remark) {
                console_.print("{}\n", console_.styled(remark.what(), Style::yellow));
            }
        }
    }

    /// Prints a menu. Receives its choices in lower case; the user may type one's first letter,
    /// first word or whole text. Returns the first letter of the one chosen. Throws EndOfInput for
    /// "quit".
    char choose(std::string_view menu, const std::vector<std::string>& choices);

private:
    bool obey(std::string_view answer, Answer kind);
    std::string read_answer(std::string_view prompt);

    Console& console_;
    std::map<std::string, std::function<void()>> commands_;
    bool first_line_ = true;  ///< A saved file of answers may start with a byte-order mark.
};

}  // namespace nimwalk::cli
