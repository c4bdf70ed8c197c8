// What a program asks as it waits, and the options that it offers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/text/passage.hpp"

namespace nimwalk::referee {

struct MenuOption {
    std::string key;  ///< What to type.
    Meaning meaning = Meaning::none;
};

struct Question {
    Meaning topic = Meaning::none;
    std::vector<MenuOption> options;  ///< None, or two or more; a pause may name its one key.
    std::vector<std::string> digits;  ///< Any of them may be a key that was not known for one.
    std::vector<std::string> terms;   ///< So may these, which are quoted, listed or lone letters.
    Stretch words;                    ///< The question itself, with its menu.
    std::string wording;              ///< The same whenever this question is asked.
    bool follows_complaint = false;
};

/// Receives output that ends with a question, as text and as read. Returns that question.
Question read_question(std::string_view text, const Passage& passage, CueFinder& finder);

}  // namespace nimwalk::referee
