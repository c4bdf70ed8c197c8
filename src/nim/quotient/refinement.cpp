#include "nim/quotient/refinement.hpp"

#include <algorithm>

namespace nimwalk::nim {
namespace {

constexpr std::uint32_t no_member = UINT32_MAX;
constexpr std::size_t most_states = 2'000'000;
constexpr std::uint64_t steps_a_product = 8;

// Splits each kind by a label of its members, and numbers the kinds anew in order of their first
// members. Returns how many there are now.
std::size_t split_kinds(std::vector<Kind>& kinds, std::size_t count,
                        const std::vector<Kind>& labels) {
    struct Piece {
        Kind label;
        Kind kind;
    };
    std::vector<std::vector<Piece>> pieces(count);
    Kind next = 0;
    for (std::size_t member = 0; member < kinds.size(); ++member) {
        std::vector<Piece>& known = pieces[kinds[member]];
        auto piece = std::find_if(known.begin(), known.end(),
                                  [&](Piece other) { return other.label == labels[member]; });
        if (piece == known.end()) {
            if (next == max_quotient_size) {
                throw QuotientOutOfReach();
            }
            piece = known.insert(piece, {labels[member], next++});
        }
        kinds[member] = piece->kind;
    }
    return next;
}

}  // namespace

Refinement::Refinement(const Quotient& guess, std::vector<Counter> counters, const PileMoves& moves,
                       Budget& budget)
    : guess_(guess),
      counters_(std::move(counters)),
      moves_(moves),
      budget_(budget),
      of_pile_(guess.of_pile.begin(), guess.of_pile.end()),
      members_(1) {
    std::size_t states = guess.size();
    for (const Counter counter : counters_) {
        of_pile_[counter.pile] = static_cast<State>(states);
        states *= counter.states();
        if (states > most_states) {
            throw QuotientOutOfReach();
        }
    }
    budget_.spend(states);
    lost_.resize(states);
    member_at_.resize(states, no_member);
    member_at_[0] = 0;
    for (std::size_t pile = 0; pile < of_pile_.size(); ++pile) {
        if (member_at_[of_pile_[pile]] != no_member) {
            continue;
        }
        generators_.push_back(of_pile_[pile]);
        for (std::uint32_t rest = 0; rest < members_.size(); ++rest) {
            const Member member{times(members_[rest].state, of_pile_[pile]), rest,
                                static_cast<std::uint16_t>(pile)};
            if (member_at_[member.state] == no_member) {
                member_at_[member.state] = static_cast<std::uint32_t>(members_.size());
                members_.push_back(member);
                lost_[member.state] = has_winning_move(piles_of(member)) ? 0 : 1;
            }
        }
    }
}

Quotient Refinement::merged() const {
    const std::vector<Kind> kinds = kinds_of_members();
    Quotient quotient{{}, {}, {}, {}};
    std::vector<State> states;
    for (std::size_t index = 0; index < members_.size(); ++index) {
        if (kinds[index] == states.size()) {
            states.push_back(members_[index].state);
            quotient.least.push_back(piles_of(members_[index]));
            quotient.lost.push_back(lost_[states.back()]);
        }
    }
    for (const State one : states) {
        for (const State other : states) {
            quotient.products.push_back(kinds[member_at_[times(one, other)]]);
        }
    }
    for (const State pile : of_pile_) {
        quotient.of_pile.push_back(kinds[member_at_[pile]]);
    }
    return quotient;
}

Refinement::State Refinement::times(State one, State other) const {
    budget_.spend(steps_a_product * (1 + counters_.size()));
    auto unit = static_cast<State>(guess_.size());
    State product = guess_.times(static_cast<Kind>(one % unit), static_cast<Kind>(other % unit));
    one /= unit;
    other /= unit;
    for (const Counter counter : counters_) {
        const State count = one % counter.states() + other % counter.states();
        product +=
            unit * (count < counter.exact ? count : counter.exact + (count - counter.exact) % 2);
        one /= counter.states();
        other /= counter.states();
        unit *= counter.states();
    }
    return product;
}

Refinement::State Refinement::state_of(const PileList& piles, std::size_t skipped) const {
    State state = 0;
    for (std::size_t place = 0; place < piles.size(); ++place) {
        if (place != skipped) {
            state = times(state, of_pile_[piles[place]]);
        }
    }
    return state;
}

PileList Refinement::piles_of(Member member) const {
    PileList piles;
    for (; member.pile > 0; member = members_[member.rest]) {
        piles.push_back(member.pile);
    }
    return piles;
}

// Every move leads to a lesser position, whose state has its outcome already.
bool Refinement::has_winning_move(const PileList& piles) const {
    for (std::size_t place = 0; place < piles.size(); ++place) {
        if (place > 0 && piles[place] == piles[place - 1]) {
            continue;
        }
        const State rest = state_of(piles, place);
        for (const Parts parts : moves_[piles[place]]) {
            if (lost_[times(times(rest, of_pile_[parts.smaller]), of_pile_[parts.larger])] != 0) {
                return true;
            }
        }
    }
    return false;
}

// Moore's method: members are of one kind until their outcomes, or one more pile, tell them apart.
std::vector<Kind> Refinement::kinds_of_members() const {
    std::vector<Kind> kinds(members_.size());
    std::vector<Kind> labels(members_.size());
    std::transform(members_.begin(), members_.end(), labels.begin(),
                   [this](Member member) { return lost_[member.state]; });
    std::size_t count = split_kinds(kinds, 1, labels);
    // The piles commute, so once one of them tells no more apart, it never will again.
    for (const State generator : generators_) {
        std::vector<std::uint32_t> next(members_.size());
        std::transform(members_.begin(), members_.end(), next.begin(),
                       [&](Member member) { return member_at_[times(member.state, generator)]; });
        for (std::size_t before = 0; before != count;) {
            budget_.spend(steps_a_product * members_.size());
            std::transform(next.begin(), next.end(), labels.begin(),
                           [&kinds](std::uint32_t member) { return kinds[member]; });
            before = count;
            count = split_kinds(kinds, count, labels);
        }
    }
    return kinds;
}

}  // namespace nimwalk::nim
