#include "referee/infer/walk/exercise.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::referee {

void WalkExercise::prescribe(std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
        throw Refusal(fmt::format("--wording {} has no '='. Write it as 'roll=WORDS # WORDS'.",
                                  quote(setting)));
    }
    const std::string kind = lower_case(trim(setting.substr(0, equals)));
    const std::string words = printable(trim(setting.substr(equals + 1)));
    if (kind == "map") {
        const char* second = words.c_str();
        if (count_characters(words) == 2) {
            utf8::unchecked::next(second);
        }
        wording.token = {words.c_str(), second};
        wording.empty_cell = second;
        if (wording.token.empty() || wording.token == wording.empty_cell) {
            throw Refusal(
                fmt::format("--wording {} needs two signs, the player's and an empty "
                            "cell's. Write it as 'map=P.'.",
                            quote(setting)));
        }
        return;
    }
    if (kind != "roll" && kind != "rounds") {
        throw Refusal(fmt::format("--wording's kind is map, roll or rounds, not {}.", quote(kind)));
    }
    if (std::count(words.begin(), words.end(), '#') != 1 || words.size() > max_phrase_bytes) {
        throw Refusal(
            fmt::format("--wording {} needs one # where the number stands, and at most {} bytes.",
                        quote(setting), max_phrase_bytes));
    }
    (kind == "roll" ? wording.roll : wording.rounds) = words;
    phrasebook.add_pattern(kind + '=' + words,
                           {{"roll", Meaning::roll}, {"rounds", Meaning::rounds}});
}

}  // namespace nimwalk::referee
