// Turns a board into a chain of its landmarks and solves that: the one method behind both the
// decimal and the exact answers.
#pragma once

#include <optional>

#include "walk/solving/elimination.hpp"
#include "walk/solving/landmarks.hpp"
#include "walk/solving/leap.hpp"

namespace nimwalk::walk {

/// Returns how a journey is settled: `home` at its goal, or `trapped` if the game ends or can go
/// nowhere first. Way is Passage or ExactPassage. Throws TooTangled.
template <typename Way>
Fates<Way> find_fates(const Rules& rules, Journey journey, Effort& effort) {
    using Chain = Elimination<Way>;
    const Die& die = rules.die();
    const Landmarks landmarks(rules, journey);
    const auto place_of = [&](Cell cell) {
        if (cell == journey.goal) {
            return Chain::home;
        }
        return cell == rules.board().length() ? Chain::trap
                                              : Chain::first_place + landmarks.index_of(cell);
    };

    Chain chain(Chain::first_place + landmarks.cells().size(), effort);
    std::optional<Leap<Way>> leap;
    if (!die.walks_backward() && die.highest() > 0) {
        leap.emplace(rules, effort);
    }
    // Going down the board, each leap is a little longer than the one before, which is cheapest.
    for (std::size_t index = landmarks.cells().size(); index-- > 0;) {
        const Cell cell = landmarks.cells()[index];
        const auto from = Chain::first_place + index;
        const Cell ahead = landmarks.plain_cells_ahead(cell);
        effort.spend(die.faces().size());
        if (!leap || static_cast<Roll>(ahead) < die.highest()) {
            for (const Die::Face& face : die.faces()) {
                const Step step = rules.step(cell, face.value);
                chain.connect(from, place_of(step.landed == journey.goal ? step.landed : step.to),
                              Way::of_roll(face.weight, die.outcomes(), step.rounds()));
            }
            continue;
        }
        const std::vector<Way>& ways = leap->across(ahead);
        for (std::size_t left = ways.size(); left-- > 0;) {
            if (!ways[left].is_impossible()) {
                chain.connect(from, place_of(cell + ahead - left), ways[left]);
            }
        }
    }
    return std::move(chain).settle(place_of(journey.start));
}

/// Returns how a token's whole game is settled.
template <typename Way>
Fates<Way> find_fates(const Rules& rules, Effort& effort) {
    return find_fates<Way>(rules, {rules.board().start(), rules.board().length()}, effort);
}

}  // namespace nimwalk::walk
