// The one list of the walk's settings. Flags, help, completions and the page's links come from it.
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
    std::string value;  ///< "N", "FILE"...
    std::string help;   ///< One line, ending with any default in brackets.
    std::variant<One, Several, Files> member;

    /// Returns the setting as some rules have it, with commas between several. Null for files.
    std::string (*write)(const Rules&) = nullptr;

    bool set_by_board = false;         ///< Whether the name of a board says what it is.
    std::vector<std::string> choices;  ///< Usual values.

    bool is_repeatable() const { return !std::holds_alternative<One>(member); }
    bool names_files() const { return std::holds_alternative<Files>(member); }

    /// Puts one value into the text. For a file, it receives the name and the bytes.
    void give(RuleText& text, std::string given, std::string bytes = "") const;
};

const std::vector<Setting>& settings();

/// Returns the name of the board that has this path, die and jumps, or "".
std::string name_of_board(const Rules& rules);

}  // namespace nimwalk::walk
