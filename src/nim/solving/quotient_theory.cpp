#include "nim/solving/quotient_theory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::nim {
namespace {

std::string piles_in_words(const PileList& piles) {
    if (piles.empty()) {
        return "no piles at all";
    }
    return (piles.size() == 1 ? "a pile of " : "piles of ") +
           list_numbers({piles.rbegin(), piles.rend()}, "and");
}

}  // namespace

bool QuotientTheory::is_lost(const Position& position) {
    const Quotient& quotient = *finder_.reach(position.largest());
    return quotient.lost[finder_.kind_of(quotient, position)] != 0;
}

std::vector<Move> QuotientTheory::winning_moves(const Position& position, MoveQuota quota) {
    if (is_lost(position)) {
        return {};
    }
    const Quotient& quotient = *finder_.reach(position.largest());
    const std::vector<Pile>& piles = position.piles();
    // Kinds cannot be divided, so the piles on either side of each are multiplied up.
    std::vector<Kind> after(piles.size());
    for (std::size_t place = piles.size(); place-- > 1;) {
        after[place - 1] =
            quotient.times(after[place], finder_.kind_of(quotient, piles[place].size()));
    }
    Kind before = 0;
    return gather_moves(position, quota, [&](std::size_t place, std::size_t most) {
        const Kind others = quotient.times(before, after[place]);
        before = quotient.times(before, finder_.kind_of(quotient, piles[place].size()));
        return winning_cuts(quotient, piles[place], others, most);
    });
}

Explanation QuotientTheory::explain(const Position& position, std::optional<Move> winning) {
    const Count largest = position.largest();
    const Quotient& quotient = *finder_.reach(largest);
    const std::string scope = largest < finder_.last_pile() || !finder_.period()
                                  ? fmt::format("With no pile above {}", largest)
                                  : fmt::format(
                                        "The piles' kinds are proved to repeat with period {} from "
                                        "pile {}, so at any size",
                                        finder_.period()->length, finder_.period()->start);
    const auto plays_like = [&](const Position& piles) {
        return piles_in_words(quotient.least[finder_.kind_of(quotient, piles)]);
    };
    const std::string outcome =
        winning ? fmt::format("which is a win. Smart's move leaves one that plays like {}, a loss",
                              plays_like(position.after(*winning)))
                : "which is a loss";
    return {fmt::format(
        "When the last move loses, positions fall into kinds that play alike beside any other "
        "piles: the misère quotient. {} there are {}, {} of them lost. This position plays like "
        "{}, {}.",
        scope, counted(quotient.size(), "kind"),
        std::count(quotient.lost.begin(), quotient.lost.end(), 1), plays_like(position), outcome)};
}

std::vector<Cut> QuotientTheory::winning_cuts(const Quotient& quotient, Pile pile, Kind others,
                                              std::size_t most) const {
    // Once both parts repeat, a whole period of splits with no win means that there are no more.
    const std::optional<Period>& period = finder_.period();
    const Count patience = period ? period->start + period->length : max_pile;
    const Kind* const beside_others = quotient.row(others);
    std::vector<Cut> cuts;
    for (Count index = 0, count = rule_.count_cuts(pile); index < count && cuts.size() < most;) {
        const Cut first = rule_.cut_at(pile, index);
        const Count next = rule_.count_cuts_before(pile, {first.take + 1, 0});
        const Count end = first.split + (next - index);
        Count latest = 0;
        for (Count split = first.split;
             split < end && split <= latest + patience && cuts.size() < most; ++split) {
            const Kind left =
                quotient.times(finder_.kind_of(quotient, split),
                               finder_.kind_of(quotient, pile.size() - first.take - split));
            if (quotient.lost[beside_others[left]] != 0) {
                cuts.push_back({first.take, split});
                latest = split;
            }
        }
        index = next;
    }
    return cuts;
}

}  // namespace nimwalk::nim
