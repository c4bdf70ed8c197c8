#include "nim/solving/search_theory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "nim/solving/nim_sum_theory.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

void SearchTheory::admit(const Position& position) {
    if (!stand_ins_) {
        stand_ins_.emplace(rule_, searched_marbles.high);
        quotient_ = quotients_.reach(quotients_.last_pile());
        most_marbles_ = most_marbles();
    }
    const Position simple = game_.simplified(position);
    std::string limit;
    if (rule_.splits()) {
        if (simple.marbles() > most_marbles_) {
            limit = fmt::format("{} marbles in all", most_marbles_);
        }
    } else if (simple.piles().size() == 1
                   ? simple.largest() > max_searched_positions
                   : game_.count_positions(simple) > max_searched_positions) {
        limit = fmt::format("{} positions (one pile of that size, or three of 179)",
                            with_commas(max_searched_positions));
    }
    if (!limit.empty()) {
        throw Refusal(fmt::format(
            "When the last move loses, --take {} is solved for any number of piles up to {}, and "
            "otherwise by a search, which is limited to {}. Use smaller piles, or --last wins.",
            rule_.name(), quotients_.last_pile(), limit));
    }
}

std::vector<Move> SearchTheory::winning_moves(const Position& position, MoveQuota quota) {
    return gather_moves(position, quota, [&](std::size_t place, std::size_t most) {
        const Pile pile = position.piles()[place];
        std::vector<Cut> cuts;
        for (Count index = 0; index < rule_.count_cuts(pile) && cuts.size() < most; ++index) {
            if (const Cut cut = rule_.cut_at(pile, index); is_lost(position.after({place, cut}))) {
                cuts.push_back(cut);
            }
        }
        return cuts;
    });
}

Explanation SearchTheory::explain(const Position& /*position*/, std::optional<Move> winning) {
    return {
        fmt::format("No theorem covers this position when the last move loses, so every line "
                    "of play was searched. {}",
                    winning ? "After a winning move, each reply can be answered by another."
                            : "Each move can be answered by a winning reply.")};
}

// Counts, by their marbles, the ways to make a position of stand-ins with one past the quotient.
Count SearchTheory::most_marbles() const {
    std::vector<double> ways(searched_marbles.high + 1);
    std::vector<double> covered;
    ways[0] = 1;
    for (std::size_t part = 1; part < ways.size(); ++part) {
        if (part == quotients_.last_pile() + 1) {
            covered = ways;
        }
        const bool counts = stand_ins_->of(part) == part && part != stand_ins_->lone_marble();
        for (std::size_t total = part; counts && total < ways.size(); ++total) {
            ways[total] += ways[total - part];
        }
    }
    double positions = 0;
    for (std::size_t marbles = 0; marbles < covered.size(); ++marbles) {
        positions += 2 * (ways[marbles] - covered[marbles]);  // With a lone marble, or without.
        if (positions > max_searched_splittings) {
            return std::max<Count>(marbles - 1, searched_marbles.low);
        }
    }
    return searched_marbles.high;
}

Position SearchTheory::simplified(const Position& position) const {
    std::vector<Pile> piles;
    piles.reserve(position.piles().size());
    bool has_lone_marble = false;
    for (const Pile pile : position.piles()) {
        const Count size = stand_ins_->of(pile.size());
        if (size > 0 && size == stand_ins_->lone_marble()) {
            has_lone_marble = !has_lone_marble;
        } else if (size > 0) {
            piles.emplace_back(size);
        }
    }
    if (has_lone_marble) {
        piles.emplace_back(stand_ins_->lone_marble());
    }
    std::sort(piles.begin(), piles.end());
    return Position(std::move(piles));
}

const bool* SearchTheory::known_at_once(const Position& position) const {
    static constexpr std::array outcomes{false, true};
    if (position.largest() >= quotient_->of_pile.size()) {
        return nullptr;
    }
    return &outcomes[quotient_->lost[quotients_.kind_of(*quotient_, position)]];
}

// The move that Ferguson's rule would choose usually wins here too. It is only tried first.
void SearchTheory::order(const Position& position, std::vector<Move>& moves) const {
    NimSumTheory guide(rule_, values_, Last::loses);
    const NimSum all = guide.sum_of(position);
    std::partition(moves.begin(), moves.end(), [&](Move move) {
        const Pile pile = position.piles()[move.pile];
        return (values_.value(move.cut.split) ^ values_.value(pile.after(move.cut).size())) ==
               guide.target_for(pile, all);
    });
}

// With no move left, the other player made the last one and lost. Otherwise the search stopped
// either at a move that wins or at the last of those that do not.
bool SearchTheory::combine(const Node& node) {
    return !node.outcomes.empty() && !*node.outcomes.back();
}

}  // namespace nimwalk::nim
