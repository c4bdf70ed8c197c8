// Crosses a stretch of plain cells in log(length) steps. With a highest face m, write "d cells to
// go" as x^d. One roll turns x^m into a mix of lower powers, so x^d reduces to powers below m, and
// repeated squaring gets there quickly.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "walk/rules/rules.hpp"
#include "walk/solving/effort.hpp"

namespace nimwalk::walk {

/// Returns whether there are plain cells, and the die goes forward over them.
inline bool can_leap(const Rules& rules) {
    return rules.is_regular() && !rules.die().walks_backward() && rules.die().highest() > 0;
}

/// Way is Passage, ExactPassage or Wave.
template <typename Way>
class Leap {
public:
    /// Receives rules that can_leap(), and what gives the Way of a roll from its weight and rounds.
    template <typename MakeRoll>
    Leap(const Rules& rules, const MakeRoll& make_roll, Effort& effort)
        : span_(static_cast<std::size_t>(rules.die().highest())), effort_(effort) {
        const Die& die = rules.die();
        const auto rolling = [&](const Die::Face& face) {
            return make_roll(face.weight, rules.usual_rounds(face.value));
        };
        Way waiting = Way::at_once();
        if (const Die::Face& lowest = die.faces().front(); lowest.value == 0) {
            waiting = Way::repeating(rolling(lowest), make_roll(die.outcomes() - lowest.weight, 1));
        }
        for (const Die::Face& face : die.faces()) {
            if (face.value > 0) {
                moves_.push_back(
                    {static_cast<std::size_t>(face.value), waiting.then(rolling(face))});
            }
        }
    }

    /// Receives how many plain cells lie ahead of a token. Entry j of the result is the way in
    /// which it first has fewer than the highest face ahead, and that number is j. A distance just
    /// above the one before, or twice it, is the cheapest.
    const std::vector<Way>& across(std::uint64_t distance) {
        if (distance == 2 * distance_ && distance_ > 0 && doublings_.empty()) {
            double_distance();
        } else if (ways_.empty() || distance < distance_ || distance - distance_ > 2 * span_) {
            ways_.assign(span_, Way());
            ways_[0] = Way::at_once();
            distance_ = 0;
            for (int bit = 63 - std::countl_zero(distance); bit >= 0; --bit) {
                if (doublings_.empty()) {
                    double_distance();
                    extend_to(distance >> bit);
                } else if ((distance >> bit & 1U) != 0 && (Cell{1} << bit) > span_) {
                    add_doubling(bit);
                }
            }
        }
        extend_to(distance);
        return ways_;
    }

    /// Receives what across() gives for 1, 2, 4... cells in turn, up to the longest leap. Leaps
    /// are then put together from those, and not squared.
    void learn_doubling(std::vector<Way> ways) { doublings_.push_back(std::move(ways)); }

private:
    struct Move {
        std::size_t cells = 1;
        Way way;  ///< With any rolls of 0 before it.
    };

    static void add(Way& sum, const Way& way) {
        if (sum.is_impossible()) {
            sum = way;
        } else {
            sum.merge(way);
        }
    }

    void extend_to(std::uint64_t distance) {
        for (; distance_ < distance; ++distance_) {
            ways_.insert(ways_.begin(), Way());
            reduce();
        }
    }

    void double_distance() {
        std::vector<Way> squared(2 * span_ - 1);
        for (std::size_t i = 0; i < span_; ++i) {
            for (std::size_t j = i; j < span_ && !ways_[i].is_impossible(); ++j) {
                if (!ways_[j].is_impossible()) {
                    effort_.spend(1);
                    const Way both = ways_[i].then(ways_[j]);
                    add(squared[i + j], both);
                    if (j > i) {
                        add(squared[i + j], both);
                    }
                }
            }
        }
        ways_ = std::move(squared);
        distance_ *= 2;
        reduce();
        Way::rescale(ways_);
    }

    void add_doubling(int bit) {
        std::vector<Way> product(2 * span_ - 1);
        for (std::size_t i = 0; i < span_; ++i) {
            for (std::size_t j = 0; j < span_ && !ways_[i].is_impossible(); ++j) {
                if (!doublings_[bit][j].is_impossible()) {
                    effort_.spend(1);
                    product[i + j].merge_route(ways_[i], doublings_[bit][j]);
                }
            }
        }
        ways_ = std::move(product);
        distance_ += Cell{1} << bit;
        reduce();
    }

    // Rolls on from every place with span_ or more cells to go.
    void reduce() {
        for (; ways_.size() > span_; ways_.pop_back()) {
            if (!ways_.back().is_impossible()) {
                effort_.spend(moves_.size());
                for (const Move& move : moves_) {
                    add(ways_[ways_.size() - 1 - move.cells], ways_.back().then(move.way));
                }
            }
        }
    }

    std::size_t span_;  ///< The highest face.
    Effort& effort_;
    std::vector<Move> moves_;
    std::uint64_t distance_ = 0;  ///< The last one asked for.
    std::vector<Way> ways_;       ///< Its answer.
    std::vector<std::vector<Way>> doublings_;
};

}  // namespace nimwalk::walk
