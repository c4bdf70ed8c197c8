// The one list of Nim's settings. Flags, help, completions and the page's links come from it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nim/play/deal.hpp"
#include "nim/play/skill.hpp"
#include "nim/play/starter.hpp"
#include "nim/rules/rules.hpp"

namespace nimwalk::nim {

/// The settings as a user types them. Each member is the value of the flag of its name.
struct SettingText {
    std::optional<std::string> take;
    std::optional<std::string> last;
    std::optional<std::string> pile;
    std::optional<std::string> computer;
    std::optional<std::string> first;
};

struct Setting {
    /// What a setting bears on, and so which commands have a use for it.
    enum class Scope { rules, deal, players };

    std::string name;   ///< The flag without its dashes, and the field of a FieldRefusal.
    std::string value;  ///< "RULE", "WHO"...
    std::string help;   ///< One line, ending with the default in brackets.
    std::optional<std::string> SettingText::*member = nullptr;
    Scope scope = Scope::rules;
    std::vector<std::string> choices;  ///< Usual values.
};

const std::vector<Setting>& settings();

/// What the settings come to.
struct Choices {
    Rules rules;
    Deal deal;
    std::optional<Skill> computer;  ///< If empty, a coin decides for each play set.
    Starter first = Starter::random;
};

/// Returns what the text chooses, or throws a FieldRefusal that names the flag at fault.
Choices parse_settings(const SettingText& text);

}  // namespace nimwalk::nim
