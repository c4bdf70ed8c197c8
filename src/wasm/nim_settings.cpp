#include "wasm/nim_settings.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/field_refusal.hpp"
#include "base/text.hpp"

namespace nimwalk::page {
namespace {

// Besides a skill, the page's opponent may be another person, or left to a coin.
std::string read_opponent(const Link& link) {
    std::vector<std::string> names = names_in(nim::skills);
    names.insert(names.end(), {"none", "coin"});
    const std::string word = link.find("computer").value_or("coin");
    return names[blaming("computer", [&] { return parse_choice(word, "--computer", names); })];
}

nim::Choices read_choices(const Link& link, const std::string& opponent) {
    std::vector<std::string> keys;
    nim::SettingText text;
    for (const nim::Setting& setting : nim::settings()) {
        keys.push_back(setting.name);
        text.*setting.member = link.find(setting.name);
    }
    keys.insert(keys.end(), {"name", "second", "seed", "moves"});
    link.allow_only(keys);
    if (opponent == "none" || opponent == "coin") {
        text.computer.reset();
    }
    return nim::parse_settings(text);
}

std::string spell_deal(const nim::Deal& deal) {
    std::string text;
    for (const Range sizes : deal.piles()) {
        text += fmt::format("{}{}..{}", text.empty() ? "" : ",", sizes.low, sizes.high);
    }
    return text;
}

void require_drawable(const nim::Deal& deal) {
    const std::vector<nim::Count> sizes = deal.largest().sizes();
    if (sizes.size() > max_drawn_piles || deal.largest().largest() > max_drawn_marbles ||
        std::accumulate(sizes.begin(), sizes.end(), nim::Count{0}) > max_drawn_marbles) {
        throw FieldRefusal(
            fmt::format("The page draws at most {} piles and {} marbles in all; lower --pile.",
                        max_drawn_piles, max_drawn_marbles),
            "pile");
    }
}

}  // namespace

NimSettings::NimSettings(const Link& link)
    : computer(read_opponent(link)),
      choices(read_choices(link, computer)),
      take(trim(link.find("take").value_or(choices.rules.set().name()))),
      pile(trim(link.find("pile").value_or(spell_deal(choices.deal)))),
      name(link.find("name").value_or(has_computer() ? "Player" : "Player 1")),
      second(has_computer() ? "" : link.find("second").value_or("Player 2")),
      seed(link.seed()) {
    require_drawable(choices.deal);
}

Link::Fields NimSettings::fields() const {
    return {{"take", take},
            {"last", std::string(choices.rules.last_name())},
            {"pile", pile},
            {"computer", computer},
            {"first", std::string(name_in(nim::starters, choices.first))},
            {"name", name},
            {"second", second},
            {"seed", std::to_string(seed)}};
}

}  // namespace nimwalk::page
