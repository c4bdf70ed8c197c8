// A rule that amends what the board and the die would do. Each is one file in house/, and one row
// of the table in walk/settings/settings.cpp.
#pragma once

#include <memory>
#include <string>

#include "walk/rules/board.hpp"

namespace nimwalk::walk {

class Rules;

class HouseRule {
public:
    /// Receives the flag's value, and the rules so far. Returns the rule, or null if the value
    /// turns it off. Throws a Refusal.
    using Parse = std::shared_ptr<const HouseRule> (*)(std::string_view, const Rules&);

    virtual ~HouseRule() = default;

    /// Returns the value of its flag.
    virtual std::string text() const = 0;

    /// Returns the rule as a sentence.
    virtual std::string in_words() const = 0;

    /// Receives a step as the board and the earlier rules have left it, and changes it.
    virtual void amend(const Board& board, Step& step) const = 0;

    /// Returns how many values Step::memory may take. A token carries it from one roll to the
    /// next for this rule alone, starting with 0.
    virtual unsigned memories() const { return 1; }

    /// Returns whether it only changes where some jumps lead. Under any other rule, no cell counts
    /// as plain: every move is worked out one by one, which limits the length of the path.
    virtual bool only_redirects_jumps() const { return false; }
};

}  // namespace nimwalk::walk
