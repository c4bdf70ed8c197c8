#include "wasm/walk_settings.hpp"

#include <fmt/format.h>

#include "base/field_refusal.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "walk/settings/settings.hpp"

namespace nimwalk::page {

Link::Fields write_walk_rules(const walk::Rules& rules, bool briefly) {
    const bool named = briefly && !walk::name_of_board(rules).empty();
    Link::Fields fields;
    for (const walk::Setting& setting : walk::settings()) {
        if (!setting.names_files() && !(named && setting.set_by_board)) {
            fields.emplace_back(setting.name, setting.text_in(rules));
        }
    }
    return fields;
}

walk::Rules read_walk_rules(const Link& link) {
    std::vector<std::string> keys;
    walk::RuleText text;
    for (const walk::Setting& setting : walk::settings()) {
        if (setting.names_files()) {
            continue;
        }
        keys.push_back(setting.name);
        // A form sends a blank for a rule that is not in use.
        const std::optional<std::string> value = link.find(setting.name);
        if (!value || (trim(*value).empty() && setting.text_in(walk::Rules()).empty())) {
            continue;
        }
        for (const std::string_view item :
             setting.is_repeatable() ? split(*value, ',') : std::vector<std::string_view>{*value}) {
            setting.give(text, std::string(item));
        }
    }
    keys.insert(keys.end(), {"seed", "rolled"});
    link.allow_only(keys);
    walk::Rules rules = walk::parse_rules(text);
    if (rules.board().length() > max_drawn_cells) {
        throw FieldRefusal(fmt::format("The page draws at most {} cells; lower --length.",
                                       with_commas(max_drawn_cells)),
                           "length");
    }
    return rules;
}

}  // namespace nimwalk::page
