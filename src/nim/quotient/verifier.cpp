#include "nim/quotient/verifier.hpp"

#include <algorithm>
#include <functional>

namespace nimwalk::nim {
namespace {

constexpr std::size_t kinds_a_word = 64;

PileList with_pile(PileList piles, std::uint16_t pile) {
    piles.insert(std::upper_bound(piles.begin(), piles.end(), pile, std::greater<>()), pile);
    return piles;
}

// Bits past the last kind are 1, so that a full set is all 1s.
template <typename Holds>
std::vector<std::uint64_t> kinds_where(std::size_t kinds, Holds holds) {
    std::vector<std::uint64_t> set;
    set.reserve(kinds / kinds_a_word + 1);
    for (std::size_t first = 0; first < kinds; first += kinds_a_word) {
        std::uint64_t word = UINT64_MAX;
        for (std::size_t kind = std::min(kinds, first + kinds_a_word); kind-- > first;) {
            word = 2 * word + holds(kind);
        }
        set.push_back(word);
    }
    return set;
}

}  // namespace

Verifier::Verifier(const Quotient& guess, const PileMoves& moves, Budget& budget)
    : guess_(guess), moves_(moves), budget_(budget), sets_(guess.size()) {
    sets_[0] = kinds_where(guess.size(), [&guess](std::size_t kind) { return guess.lost[kind]; });
    entries_.push_back({{}, 0, sets_[0]});
}

std::optional<PileList> Verifier::least_failure() {
    std::optional<PileList> least;
    const auto piles = static_cast<std::uint16_t>(guess_.of_pile.size());
    std::vector<Answers> answers;
    for (std::uint16_t pile = 0; pile < piles; ++pile) {
        answers.push_back(answers_of(pile));
        if (const auto beside = first_clash(guess_.of_pile[pile], answers.back())) {
            const PileList failure = with_pile(guess_.least[*beside], pile);
            least = std::min(least.value_or(failure), failure);
        }
    }
    for (std::uint16_t pile = 0; pile < piles; ++pile) {
        if (auto failure = list_with(pile, guess_.of_pile[pile], answers[pile], least)) {
            return failure;
        }
    }
    return least;
}

std::optional<Kind> Verifier::place(std::uint16_t pile) {
    const Answers answers = answers_of(pile);
    const std::size_t entries = entries_.size();
    for (Kind kind = 0; kind < static_cast<Kind>(guess_.size()); ++kind) {
        if (!first_clash(kind, answers) && !list_with(pile, kind, answers, std::nullopt)) {
            return kind;
        }
        forget_past(entries);
    }
    return std::nullopt;
}

Verifier::Answers Verifier::answers_of(std::uint16_t pile) const {
    Answers answers(guess_.size());
    std::vector<bool> seen(guess_.size());
    budget_.spend(4 * moves_[pile].size());
    for (const Parts parts : moves_[pile]) {
        const Kind left = guess_.times(guess_.of_pile[parts.smaller], guess_.of_pile[parts.larger]);
        if (!seen[left]) {
            seen[left] = true;
            budget_.spend(guess_.size());
            const Kind* const row = guess_.row(left);
            for (std::size_t kind = 0; kind < answers.size(); ++kind) {
                answers[kind] |= guess_.lost[row[kind]];
            }
        }
    }
    return answers;
}

// Returns the first kind beside which the pile is lost and yet has a winning move.
std::optional<Kind> Verifier::first_clash(Kind kind, const Answers& answers) const {
    const Kind* const row = guess_.row(kind);
    Kind beside = 0;
    while (beside < guess_.size() && (answers[beside] & guess_.lost[row[beside]]) == 0) {
        ++beside;
    }
    budget_.spend(beside + 1);
    return beside < guess_.size() ? std::optional(beside) : std::nullopt;
}

// Lists the positions whose largest pile is this one. Returns the first that is won with no winning
// move, or the end if that comes first.
std::optional<PileList> Verifier::list_with(std::uint16_t pile, Kind kind, const Answers& answers,
                                            const std::optional<PileList>& end) {
    for (std::size_t index = 0; index < entries_.size() && !moves_[pile].empty(); ++index) {
        Entry entry = joined(entries_[index], pile, kind, answers);
        if (end && entry.piles >= *end) {
            return end;
        }
        if (entry.safe_beside[0] % 2 == 0) {
            return entry.piles;
        }
        if (!is_covered(entry)) {
            std::vector<std::uint64_t>& sets = sets_[entry.kind];
            sets.insert(sets.end(), entry.safe_beside.begin(), entry.safe_beside.end());
            entries_.push_back(std::move(entry));
        } else if (index == 0) {
            break;  // The pile alone is covered, so all that holds it is.
        }
    }
    return std::nullopt;
}

Verifier::Entry Verifier::joined(const Entry& entry, std::uint16_t pile, Kind kind,
                                 const Answers& answers) const {
    constexpr std::uint64_t steps_to_allocate = 100;
    budget_.spend(2 * guess_.size() + steps_to_allocate);
    const Kind* const with_new = guess_.row(kind);
    const Kind* const with_old = guess_.row(entry.kind);
    const auto is_safe = [&](std::size_t beside) {
        const Kind rest = with_new[beside];
        return (entry.safe_beside[rest / kinds_a_word] >> (rest % kinds_a_word) & 1U) |
               answers[with_old[beside]];
    };
    return {with_pile(entry.piles, pile), with_new[entry.kind],
            kinds_where(guess_.size(), is_safe)};
}

bool Verifier::is_covered(const Entry& entry) const {
    const KindSet& set = entry.safe_beside;
    if (std::all_of(set.begin(), set.end(),
                    [](std::uint64_t word) { return word == UINT64_MAX; })) {
        return true;
    }
    const auto holds = [](std::uint64_t word, std::uint64_t part) { return (part & ~word) == 0; };
    const std::vector<std::uint64_t>& earlier = sets_[entry.kind];
    budget_.spend(2 * earlier.size() / set.size());
    for (std::size_t first = 0; first < earlier.size(); first += set.size()) {
        if (std::equal(set.begin(), set.end(), &earlier[first], holds)) {
            return true;
        }
    }
    return false;
}

void Verifier::forget_past(std::size_t entries) {
    for (; entries_.size() > entries; entries_.pop_back()) {
        std::vector<std::uint64_t>& sets = sets_[entries_.back().kind];
        sets.resize(sets.size() - entries_.back().safe_beside.size());
    }
}

}  // namespace nimwalk::nim
