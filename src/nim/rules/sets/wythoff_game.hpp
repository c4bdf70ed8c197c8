// Wythoff's game: take from one of two piles, or equally from both. The lost pairs are 1 and 2, 3
// and 5, 4 and 7 and so on: each size occurs once, and so does each difference.
#pragma once

#include <fmt/format.h>

#include "nim/rules/rule_set.hpp"
#include "nim/rules/sets/zeckendorf.hpp"

namespace nimwalk::nim {

class WythoffGame final : public RuleSet {
public:
    static std::shared_ptr<const RuleSet> parse(std::string_view text) {
        return text == "wythoff" ? std::make_shared<WythoffGame>() : nullptr;
    }

    std::string name() const override { return "wythoff"; }
    std::string describe() const override {
        return "takes any number from one of two piles, or the same number from both";
    }
    std::optional<std::size_t> pile_count() const override { return 2; }
    std::vector<Offer> offers(const Position& position) const override {
        const std::vector<Count> sizes = position.sizes();
        return {Offer::up_to(sizes[0], 0), Offer::up_to(sizes[1], 1),
                Offer::up_to(std::min(sizes[0], sizes[1]), 0, true)};
    }
    Position simplified(const Position& position) const override {
        return Position(position.piles());
    }
    double count_positions(const Position& position) const override {
        const std::vector<Count> sizes = position.sizes();
        return static_cast<double>(sizes[0] + 1) * static_cast<double>(sizes[1] + 1);
    }
    std::unique_ptr<Theory> theory(Last last, Effort /*effort*/) const override {
        return std::make_unique<Pairs>(last);
    }

private:
    // If the last move loses, 0 and 1, and 2 and 2, take the place of the first two pairs.
    class Pairs final : public Theory {
    public:
        explicit Pairs(Last last) : last_(last) {}

        // A pair's larger size is its smaller with each Zeckendorf part moved up one place.
        std::optional<Count> partner(Count pile) const override {
            if (last_ == Last::loses && pile <= 2) {
                return pile == 2 ? 2 : 1 - pile;
            }
            const bool is_smaller = pile > 0 && zeckendorf_places(pile).back() % 2 == 1;
            return is_smaller ? moved_up(pile) : moved_up(pile) - pile;
        }

        bool is_lost(const Position& position) override {
            return partner(position.piles()[0].size()) == position.piles()[1].size();
        }

        std::vector<Move> winning_moves(const Position& position, MoveQuota /*quota*/) override {
            const std::vector<Count> sizes = position.sizes();
            std::vector<Move> moves;
            const auto leave = [&moves](Count goal, Count from, std::size_t pile, bool both) {
                if (goal < from) {
                    moves.push_back({pile, {from - goal}, both});
                }
            };
            const Count smaller = std::min(sizes[0], sizes[1]);
            leave(*partner(sizes[1]), sizes[0], 0, false);
            leave(*partner(sizes[0]), sizes[1], 1, false);
            leave(smaller_of_pair(position.largest() - smaller), smaller, 0, true);
            return moves;
        }

        Explanation explain(const Position& position, std::optional<Move> winning) override {
            const std::vector<Count> pair = (winning ? position.after(*winning) : position).sizes();
            return {fmt::format(
                "The lost pairs are {}, 3 and 5, 4 and 7, 6 and 10, and so on: each later one "
                "starts with the least size not yet used, and is one further apart. {} {} and {}. "
                "No size or "
                "difference comes twice, so no move leads from one such pair to another.",
                last_ == Last::loses ? "0 and 1, 2 and 2" : "0 and 0, 1 and 2",
                winning ? "Leave the pair" : "One of them is", pair[0], pair[1])};
        }

    private:
        static Count moved_up(Count number) {
            Count sum = 0;
            for (const std::size_t place : zeckendorf_places(number)) {
                sum += fibonacci_numbers[place + 1];
            }
            return sum;
        }

        // This is the difference times the golden ratio, rounded down.
        Count smaller_of_pair(Count difference) const {
            if (last_ == Last::loses && difference <= 1) {
                return difference == 0 ? 2 : 0;
            }
            return difference == 0 ? 0 : moved_up(difference - 1) + 1;
        }

        Last last_;
    };
};

}  // namespace nimwalk::nim
