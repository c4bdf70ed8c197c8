#include "walk/settings/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "walk/rules/house/chain.hpp"
#include "walk/rules/house/enter.hpp"
#include "walk/rules/house/streak.hpp"

namespace nimwalk::walk {
namespace {

template <typename Map>
std::string pairs_text(const Map& pairs) {
    std::string text;
    for (const auto& [key, value] : pairs) {
        text += fmt::format("{}{}:{}", text.empty() ? "" : ",", key, value);
    }
    return text;
}

std::string starts_text(const Rules& rules) {
    std::string text;
    for (const Cell start : rules.board().starts()) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", start);
    }
    return text;
}

}  // namespace

void Setting::give(RuleText& text, std::string given, std::string bytes) const {
    if (const One* one = std::get_if<One>(&member)) {
        text.*(*one) = std::move(given);
    } else if (const Several* several = std::get_if<Several>(&member)) {
        (text.*(*several)).push_back(std::move(given));
    } else if (is_house_rule()) {
        text.house_rules[name] = std::move(given);
    } else {
        (text.*std::get<Files>(member)).push_back({std::move(given), std::move(bytes)});
    }
}

std::string Setting::text_in(const Rules& rules) const {
    if (!is_house_rule()) {
        return write(rules);
    }
    const HouseRule* const rule = rules.house_rule(name);
    return rule != nullptr ? rule->text() : "";
}

const std::vector<Setting>& settings() {
    static const std::vector<Setting> table{
        {"board", "NAME", "classroom or snakes; other flags override it (classroom)",
         &RuleText::board, name_of_board, false, board_names()},
        {"length", "N", "Cells on the path (10)", &RuleText::length,
         [](const Rules& rules) { return std::to_string(rules.board().length()); }, true},
        {"start", "CELL", "Where tokens start, or each: 12,40; 0 is off the board (1)",
         &RuleText::start, starts_text, true},
        {"die",
         "DIE",
         "1..6, d6, 2d6; faces: -1,1,1; weights: 1:0.7,2:0.3 (1..3)",
         &RuleText::die,
         [](const Rules& rules) { return rules.die().name(); },
         true,
         {"1..3", "d6", "2d6"}},
        {"overshoot", "RULE", "A roll past the end: bounce, stay or finish (bounce)",
         &RuleText::overshoot,
         [](const Rules& rules) {
             return std::string(name_in(overshoots, rules.board().overshoot()));
         },
         true, names_in(overshoots)},
        {"players", "N", "Tokens that take turns, up to 26 (1)", &RuleText::players,
         [](const Rules& rules) { return std::to_string(rules.players()); }},
        {"jump", "FROM:TO", "A ladder or a snake; give it once for each", &RuleText::jump,
         [](const Rules& rules) { return pairs_text(rules.board().jumps()); }, true},
        {"jumps", "FILE", "Ladders and snakes, as a table, a list or JSON", &RuleText::jumps},
        {"again", "FACES", "Roll again in the same round after these, such as 1,6",
         &RuleText::again, [](const Rules& rules) { return faces_text(rules.again()); }},
        {"wait", "CELL:N", "Miss N rounds on that cell; give it once for each", &RuleText::wait,
         [](const Rules& rules) { return pairs_text(rules.board().waits()); }},

        // The house rules amend a step in this order.
        {"enter", "FACES", "Come on to the board only with these, such as 1,6", EnterRule::parse},
        {"chain", "", "Go on when a jump ends where another begins", ChainRule::parse},
        {"streak", "N", "Back to the start on so many roll-again faces in a row",
         StreakRule::parse},
    };
    return table;
}

std::string name_of_board(const Rules& rules) {
    for (const std::string& name : board_names()) {
        const Rules named = parse_rules({.board = name});
        if (std::all_of(settings().begin(), settings().end(), [&](const Setting& setting) {
                return !setting.set_by_board || setting.write(named) == setting.write(rules);
            })) {
            return name;
        }
    }
    return "";
}

}  // namespace nimwalk::walk
