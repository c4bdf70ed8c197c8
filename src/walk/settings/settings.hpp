// The one list of the walk's settings. Flags, help, completions, the page's links and
// its controls for house rules come from it.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "walk/settings/rule_text.hpp"

namespace nimwalk::walk {

struct Setting {
    using One = std::optional<std::string> RuleText::*;
    using Several = std::vector<std::string> RuleText::*;
    using Files = std::vector<RuleText::File> RuleText::*;

    std::string name;   ///< The flag without its dashes, and the field of a FieldRefusal.
    std::string value;  ///< "N", "FILE"... Empty for a switch, which is given as "yes" or "no".
    std::string help;   ///< One line, ending with any default in brackets.
    std::variant<One, Several, Files, HouseRule::Parse> member;

    /// Null for files and house rules.
    std::string (*write)(const Rules&) = nullptr;

    bool set_by_board = false;         ///< Whether the name of a board says what it is.
    std::vector<std::string> choices;  ///< Usual values.

    /// Returns the setting as some rules have it, with commas between several. Not for files.
    std::string text_in(const Rules& rules) const;

    bool is_house_rule() const { return std::holds_alternative<HouseRule::Parse>(member); }
    bool is_repeatable() const { return std::holds_alternative<Several>(member) || names_files(); }
    bool names_files() const { return std::holds_alternative<Files>(member); }

    /// Puts one value into the text. For a file, it receives the name and the bytes.
    void give(RuleText& text, std::string given, std::string bytes = "") const;
};

const std::vector<Setting>& settings();

/// Returns the name of the board that has this path, die and jumps, or "".
std::string name_of_board(const Rules& rules);

}  // namespace nimwalk::walk
