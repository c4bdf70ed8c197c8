#include "wasm/nim_settings.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/field_refusal.hpp"
#include "base/text.hpp"
#include "nim/play/skill.hpp"
#include "nim/play/starter.hpp"

namespace nimwalk::page {
namespace {

// Returns the field's value as the choices spell it, or the last choice if the field is left out.
std::string read_choice(const Link& link, const std::string& key,
                        const std::vector<std::string>& choices) {
    const std::string word = link.find(key).value_or(choices.back());
    return choices[blaming(key, [&] { return parse_choice(word, "--" + key, choices); })];
}

std::vector<std::string> opponent_names() {
    std::vector<std::string> names = nim::skill_names();
    names.insert(names.end(), {"none", "coin"});
    return names;
}

nim::Rules read_rules(const std::string& take, const std::optional<std::string>& last) {
    const nim::Rules rules = blaming("take", [&] { return nim::Rules(take); });
    return last ? blaming("last", [&] { return nim::Rules(take, *last); }) : rules;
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
            fmt::format(
                "The page draws at most {} piles and {} marbles in all; lower --pile, or use the "
                "command line.",
                max_drawn_piles, max_drawn_marbles),
            "pile");
    }
}

}  // namespace

NimSettings::NimSettings(const Link& link)
    : take(trim(link.find("take").value_or(nim::Rules().take().name()))),
      pile(trim(link.find("pile").value_or(spell_deal(nim::Deal())))),
      rules(read_rules(take, link.find("last"))),
      deal(blaming("pile", [this] { return nim::Deal(pile); })),
      computer(read_choice(link, "computer", opponent_names())),
      first(read_choice(link, "first", nim::starter_names())),
      name(link.find("name").value_or(has_computer() ? "Player" : "Player 1")),
      second(has_computer() ? "" : link.find("second").value_or("Player 2")),
      seed(link.seed()) {
    link.allow_only(
        {"take", "last", "pile", "computer", "first", "name", "second", "seed", "moves"});
    require_drawable(deal);
}

Link::Fields NimSettings::fields() const {
    return {{"take", take},     {"last", std::string(rules.last_name())},
            {"pile", pile},     {"computer", computer},
            {"first", first},   {"name", name},
            {"second", second}, {"seed", std::to_string(seed)}};
}

}  // namespace nimwalk::page
