// --chain: a jump that ends where another begins goes on.
#pragma once

#include <fmt/format.h>

#include "base/named.hpp"
#include "nimwalk/errors.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

class ChainRule final : public HouseRule {
public:
    static constexpr unsigned max_links = 100;

    static std::shared_ptr<const HouseRule> parse(std::string_view text, const Rules& rules) {
        if (!parse_named(text, "--chain", no_or_yes)) {
            return nullptr;
        }
        for (const auto& jump : rules.board().jumps()) {
            require_an_end(rules.board().jumps(), jump.first);
        }
        return std::make_shared<ChainRule>();
    }

    std::string text() const override { return "yes"; }
    std::string in_words() const override {
        return "A jump that ends where another begins goes on.";
    }
    bool only_redirects_jumps() const override { return true; }

    void amend(const Board& board, Step& step) const override {
        while (step.jumped() && board.jumps().contains(step.to)) {
            board.rest_on(board.jumps().at(step.to), step);
        }
    }

private:
    static void require_an_end(const std::map<Cell, Cell>& jumps, Cell first) {
        Cell cell = first;
        for (unsigned links = 0; jumps.contains(cell); ++links) {
            cell = jumps.at(cell);
            if (links == max_links) {
                throw Refusal(fmt::format(
                    "With --chain, the jumps from cell {} run into a circle, or on for more than "
                    "{}; remove one of them.",
                    first, max_links));
            }
            if (cell == first) {
                throw Refusal(
                    fmt::format("With --chain, the jumps from cell {} go round in a circle; remove "
                                "one of them.",
                                first));
            }
        }
    }
};

}  // namespace nimwalk::walk
