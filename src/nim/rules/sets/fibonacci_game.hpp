// Fibonacci Nim: take up to twice what the other player just took. Whinihan showed that the player
// to move wins exactly when the smallest part of the pile's Zeckendorf sum may be taken.
#pragma once

#include <fmt/format.h>

#include "nim/rules/rule_set.hpp"
#include "nim/rules/sets/zeckendorf.hpp"

namespace nimwalk::nim {

class FibonacciGame final : public RuleSet {
public:
    static std::shared_ptr<const RuleSet> parse(std::string_view text) {
        return text == "fibonacci" ? std::make_shared<FibonacciGame>() : nullptr;
    }

    std::string name() const override { return "fibonacci"; }
    std::string describe() const override {
        return "takes at first any number but all, and then up to twice what the other player just "
               "took";
    }
    std::optional<std::size_t> pile_count() const override { return 1; }
    std::vector<Offer> offers(const Position& position) const override {
        return {Offer::up_to(most_to_take(position), 0)};
    }
    Position simplified(const Position& position) const override { return position; }
    double count_positions(const Position& position) const override {
        const auto sizes = static_cast<double>(position.largest() + 1);
        return sizes * sizes / 2;
    }
    std::unique_ptr<Theory> theory(Last last, Effort /*effort*/) const override {
        return std::make_unique<ZeckendorfTheory>(last);
    }

private:
    static Count most_to_take(const Position& position) {
        const Count pile = position.largest();
        return position.last_take() == 0 ? std::max<Count>(pile, 1) - 1
                                         : std::min(pile, 2 * std::min(pile, position.last_take()));
    }

    // If the last move loses, one marble is set aside, and whoever takes the last of the rest wins.
    class ZeckendorfTheory final : public Theory {
    public:
        explicit ZeckendorfTheory(Last last) : aside_(last == Last::loses ? 1 : 0) {}

        bool is_lost(const Position& position) override {
            return most_to_take(position) == 0 ? aside_ == 0 : winning_moves(position, {}).empty();
        }

        // A winning move takes the last few parts, and less than half of the next.
        std::vector<Move> winning_moves(const Position& position, MoveQuota /*quota*/) override {
            const std::vector<Count> parts = parts_of(position);
            std::vector<Move> moves;
            Count take = 0;
            for (std::size_t left = parts.size(); left-- > 0;) {
                take += parts[left];
                if (take <= most_to_take(position) && (left == 0 || 2 * take < parts[left - 1])) {
                    moves.push_back({0, {take}});
                }
            }
            return moves;
        }

        Explanation explain(const Position& position, std::optional<Move> winning) override {
            const std::vector<Count> parts = parts_of(position);
            std::string sum;
            for (const Count part : parts) {
                sum += fmt::format("{}{}", sum.empty() ? "" : " + ", part);
            }
            return {fmt::format(
                "{} as a sum of Fibonacci numbers, largest first: {}. {}",
                aside_ == 0 ? "Write the pile"
                            : "Set aside the marble that loses, and write the rest",
                sum,
                winning
                    ? fmt::format("Take the smallest part, {}. The other player can then never "
                                  "take a whole part, and you always can.",
                                  parts.back())
                    : fmt::format(
                          "You may take at most {}, which is less than the smallest part. After "
                          "any move, the other player can take the smallest part of what is left.",
                          most_to_take(position)))};
        }

    private:
        std::vector<Count> parts_of(const Position& position) const {
            std::vector<Count> parts;
            for (const std::size_t place :
                 zeckendorf_places(std::max(position.largest(), aside_) - aside_)) {
                parts.push_back(fibonacci_numbers[place]);
            }
            return parts;
        }

        Count aside_;
    };
};

}  // namespace nimwalk::nim
