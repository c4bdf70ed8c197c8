// What the user typed for one command, still as text: the command decides what each value means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"

namespace nimwalk::cli {

class Arguments {
public:
    struct Flag {
        std::string name;   ///< With its dashes.
        std::string value;  ///< Empty for a plain switch.
    };

    Arguments(std::vector<Flag> flags, std::vector<std::string> operands, bool has_dashes = false)
        : flags_(std::move(flags)), operands_(std::move(operands)), has_dashes_(has_dashes) {}

    /// Returns whether the flag was given.
    bool has(std::string_view name) const { return text(name).has_value(); }

    /// Returns the flag's value, if it was given.
    std::optional<std::string> text(std::string_view name) const;

    /// Returns every value of a repeatable flag, in order.
    std::vector<std::string> texts(std::string_view name) const;

    /// Returns the flag's value as a number, if it was given. Refuses one that is not allowed.
    std::optional<std::uint64_t> number(std::string_view name, Range allowed = {}) const;

    const std::vector<std::string>& operands() const { return operands_; }

    /// Returns whether operands were given after "--".
    bool has_dashes() const { return has_dashes_; }

    const std::vector<Flag>& flags() const { return flags_; }

    /// Returns the shell command that plays the game with these flags and this seed, a flag a
    /// piece.
    std::vector<std::string> to_repeat(std::string_view game, std::uint64_t seed) const;

private:
    std::vector<Flag> flags_;
    std::vector<std::string> operands_;
    bool has_dashes_;
};

}  // namespace nimwalk::cli
