// Where a game stands: all that its future depends on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

class Standing {
public:
    /// Puts every player's token on its start.
    explicit Standing(const Rules& rules) : due_(rules.players(), 1) {
        for (unsigned seat = 0; seat < rules.players(); ++seat) {
            tokens_.push_back(rules.token_at_start(seat));
        }
    }

    /// Returns each seat's token. Seats count from 0.
    const std::vector<Token>& tokens() const { return tokens_; }

    /// Returns the first seat whose token is on a cell.
    std::optional<unsigned> seat_on(Cell cell) const {
        const auto there = std::find_if(tokens_.begin(), tokens_.end(),
                                        [cell](const Token& token) { return token.cell == cell; });
        return there == tokens_.end() ? std::nullopt : std::optional(there->seat);
    }

    unsigned seat_to_move() const {
        return static_cast<unsigned>(std::min_element(due_.begin(), due_.end()) - due_.begin());
    }

    /// Returns the round that the next roll belongs to.
    std::uint64_t next_round() const { return due_[seat_to_move()]; }

    /// Returns how many rounds after that a seat next rolls.
    std::uint64_t delay_of(unsigned seat) const { return due_[seat] - next_round(); }

    /// Moves the next token, which must not be home, and returns what happened.
    Step play(const Rules& rules, Roll roll) {
        const Step step = rules.step(tokens_[seat_to_move()], roll);
        tokens_[step.seat] = step.token();
        due_[step.seat] += step.rounds();
        return step;
    }

private:
    std::vector<Token> tokens_;
    std::vector<std::uint64_t> due_;  ///< The round of each seat's next roll.
};

}  // namespace nimwalk::walk
