#include "nim/settings/settings.hpp"

#include "base/field_refusal.hpp"
#include "base/text.hpp"
#include "nim/rules/catalogue.hpp"

namespace nimwalk::nim {
namespace {

Deal deal_for(const Rules& rules, const std::optional<std::string>& text) {
    Deal deal = text ? Deal(*text) : Deal().repeated(rules.set().pile_count().value_or(1));
    rules.offers(deal.largest());  // It refuses piles that the game cannot be played with.
    return deal;
}

}  // namespace

const std::vector<Setting>& settings() {
    using Scope = Setting::Scope;
    static const std::vector<Setting> table{
        {"pile", "PILES",
         "A size, a range to draw from, or several piles: 77, 10..100, 3,4,5 (10..100)",
         &SettingText::pile, Scope::deal},
        {"computer", "SKILL", "novice, casual or smart (a coin picks novice or smart)",
         &SettingText::computer, Scope::players, names_in(skills)},
        {"first", "WHO", "Who starts: computer, human or random (random)", &SettingText::first,
         Scope::players, names_in(starters)},
        {"take", "RULE",
         "What a move may take, like " + list_in_words(take_rule_examples(), "or") + " (half)",
         &SettingText::take, Scope::rules, take_rule_examples()},
        {"last", "FATE", "Whoever makes the last move: loses or wins (loses)", &SettingText::last,
         Scope::rules, names_in(last_rules)},
    };
    return table;
}

Choices parse_settings(const SettingText& text) {
    Choices choices{Rules(text.take.value_or("half"), text.last.value_or("loses"))};
    choices.deal = blaming("pile", [&] { return deal_for(choices.rules, text.pile); });
    if (text.computer) {
        choices.computer =
            blaming("computer", [&] { return parse_named(*text.computer, "--computer", skills); });
    }
    if (text.first) {
        choices.first =
            blaming("first", [&] { return parse_named(*text.first, "--first", starters); });
    }
    return choices;
}

}  // namespace nimwalk::nim
