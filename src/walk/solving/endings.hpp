// Turns a board into a chain of its landmarks and solves that: the one method behind the decimal
// and the exact answers, and the generating function.
#pragma once

#include <optional>

#include "walk/solving/elimination.hpp"
#include "walk/solving/landmarks.hpp"
#include "walk/solving/leap.hpp"

namespace nimwalk::walk {

/// Returns how a journey is settled: `home` at its goal, or `trapped` if the game ends or can go
/// nowhere first. The maker gives the Way of a roll and of a leap. Throws TooTangled.
template <typename Way, typename Maker>
Endings<Way> settle_board(const Rules& rules, Journey journey, Maker& maker, Effort& effort) {
    using Chain = Elimination<Way>;
    const Die& die = rules.die();
    const Landmarks landmarks(rules, journey);
    const auto index_of = [&](Place place) {
        if (rules.token_at(place).cell == journey.goal) {
            return Chain::home;
        }
        return place == rules.last_place() ? Chain::trap
                                           : Chain::first_place + landmarks.index_of(place);
    };

    Chain chain(Chain::first_place + landmarks.places().size(), effort);
    const bool leaps = can_leap(rules);
    // Going down the board, each leap is a little longer than the one before, which is cheapest.
    for (std::size_t index = landmarks.places().size(); index-- > 0;) {
        const Token token = rules.token_at(landmarks.places()[index]);
        const auto from = Chain::first_place + index;
        const Cell ahead = landmarks.plain_cells_ahead(token.cell);
        effort.spend(die.faces().size());
        // The rolls that meet a jump share one link onward, which is far less to join.
        if (landmarks.is_passed_through(token.cell)) {
            chain.connect(from, index_of(rules.landing_on(token.cell).to), Way::at_once());
            continue;
        }
        if (!leaps || static_cast<Roll>(ahead) < die.highest()) {
            for (const Die::Face& face : die.faces()) {
                const Step step = rules.step(token, face.value);
                const bool stops_short =
                    step.landed == journey.goal || landmarks.is_passed_through(step.landed);
                const Token end = stops_short ? Token{step.landed} : step.token();
                chain.connect(from, index_of(rules.place_of(end)),
                              maker.roll(face.weight, step.rounds()));
            }
            continue;
        }
        const std::vector<Way>& ways = maker.across(ahead);
        for (std::size_t left = ways.size(); left-- > 0;) {
            if (!ways[left].is_impossible()) {
                chain.connect(from, index_of(token.cell + ahead - left), ways[left]);
            }
        }
    }
    return std::move(chain).settle(index_of(journey.start));
}

/// The maker of Passages or ExactPassages.
template <typename Way>
class PassageMaker {
public:
    PassageMaker(const Rules& rules, Effort& effort) : outcomes_(rules.die().outcomes()) {
        if (can_leap(rules)) {
            leap_.emplace(
                rules,
                [this](std::uint64_t weight, unsigned rounds) { return roll(weight, rounds); },
                effort);
        }
    }

    Way roll(std::uint64_t weight, unsigned rounds) const {
        return Way::of_roll(weight, outcomes_, rounds);
    }

    const std::vector<Way>& across(Cell distance) { return leap_->across(distance); }

private:
    std::uint64_t outcomes_;
    std::optional<Leap<Way>> leap_;
};

/// Returns how a journey is settled. Way is Passage or ExactPassage. Throws TooTangled.
template <typename Way>
Endings<Way> find_endings(const Rules& rules, Journey journey, Effort& effort) {
    PassageMaker<Way> maker(rules, effort);
    return settle_board<Way>(rules, journey, maker, effort);
}

}  // namespace nimwalk::walk
