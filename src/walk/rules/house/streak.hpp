// --streak: too many rolls in a row that earn another send the token back to its start.
#pragma once

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "nimwalk/errors.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

class StreakRule final : public HouseRule {
public:
    static constexpr unsigned max_rolls = 10;

    explicit StreakRule(unsigned rolls) : rolls_(rolls) {}

    static std::shared_ptr<const HouseRule> parse(std::string_view text, const Rules& rules) {
        const auto rolls = static_cast<unsigned>(parse_number(text, "--streak", {2, max_rolls}));
        if (rules.again().empty()) {
            throw Refusal("--streak counts the rolls that earn another; set --again.");
        }
        return std::make_shared<StreakRule>(rolls);
    }

    std::string text() const override { return std::to_string(rolls_); }
    std::string in_words() const override {
        return fmt::format(
            "If {} rolls in a row would earn another, the last is not moved, and sends the token "
            "back to its start.",
            rolls_);
    }

    /// A token remembers how many such rolls it has had in this round.
    unsigned memories() const override { return rolls_; }

    void amend(const Board& board, Step& step) const override {
        if (step.again && step.memory + 1 == rolls_) {
            step.stay();
            step.to = board.start(step.seat);
            step.halted = true;
            step.note = "goes back to the start";
        }
        step.memory = step.again && !step.halted ? step.memory + 1 : 0;
    }

private:
    unsigned rolls_;
};

}  // namespace nimwalk::walk
