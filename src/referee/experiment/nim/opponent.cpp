#include "referee/experiment/nim/opponent.hpp"

#include <algorithm>
#include <array>

namespace nimwalk::referee {
namespace {

enum class Manner { explore, best, random, most, fewest_at_end };
enum class Breach { one_too_many, zero, negative, more_than_all, all };

constexpr std::array manners{Manner::best,   Manner::explore,       Manner::most,   Manner::explore,
                             Manner::random, Manner::fewest_at_end, Manner::explore};
constexpr std::size_t kinds_of_breach = 5;

/// Limits that are rounded or special-cased go wrong at piles this small.
constexpr Marbles small_pile = 9;
constexpr Marbles ample_pile = 1'000;

}  // namespace

Marbles Opponent::safest_take() const {
    return rules_.choices(ample_pile) > 0 ? rules_.fewest(ample_pile) : 1;
}

Marbles Opponent::random_take(Marbles pile) {
    return rules_.take_at(pile, chance_.below(rules_.choices(pile)));
}

Marbles Opponent::best_take(Marbles pile) {
    return rules_.winning_take(pile).value_or(random_take(pile));
}

std::optional<Marbles> Opponent::lost_pile(Range range) {
    constexpr int piles_weighed = 200;
    for (int i = 0; i < piles_weighed; ++i) {
        const auto pile =
            static_cast<Marbles>(range.low + chance_.below(range.high - range.low + 1));
        if (rules_.choices(pile) > 0 && !rules_.winning_take(pile)) {
            return pile;
        }
    }
    return std::nullopt;
}

/// A fault often lives at a single pile, so this leaves the one that the computer has faced least.
Marbles Opponent::exploring_take(Marbles pile) {
    constexpr int takes_weighed = 24;
    Marbles best = random_take(pile);
    for (int i = 1; i < takes_weighed; ++i) {
        const Marbles take = random_take(pile);
        if (piles_left_[pile - take] < piles_left_[pile - best]) {
            best = take;
        }
    }
    return best;
}

Marbles Opponent::legal_take(std::size_t game, Marbles pile) {
    if (rules_.choices(pile) == 0) {
        return 1;
    }
    const Manner manner = manners[game % manners.size()];
    Marbles take = 0;
    if (manner == Manner::best) {
        take = best_take(pile);
    } else if (manner == Manner::random) {
        take = random_take(pile);
    } else if (manner == Manner::most) {
        take = rules_.most(pile);
    } else if (manner == Manner::fewest_at_end && pile <= 2 * small_pile) {
        take = rules_.fewest(pile);
    } else {
        take = exploring_take(pile);
    }
    ++piles_left_[pile - take];
    return take;
}

/// A take that would be legal in a larger pile finds a program that looks only at its list.
Marbles Opponent::least_excess(Marbles pile) const {
    for (Marbles take = rules_.most(pile) + 1; take <= 2 * small_pile; ++take) {
        if (rules_.allows(ample_pile, take)) {
            return take;
        }
    }
    return rules_.most(pile) + 1;
}

bool Opponent::probes_by_winning(std::size_t probe) {
    return static_cast<Breach>(probe % kinds_of_breach) == Breach::one_too_many;
}

std::optional<Marbles> Opponent::illegal_take(std::size_t probe, Marbles pile,
                                              std::size_t refused) const {
    // The second try in a row finds an "if" that should have been a "while".
    constexpr std::size_t tries_at_a_pile = 2;
    const bool waits_for_small_pile = probe / kinds_of_breach % 2 == 1;
    if (refused == tries_at_a_pile && pile <= small_pile && rules_.choices(pile) > 0) {
        return least_excess(pile);
    }
    // To pass the last marble on would win. A second loop, for too many, may forget to forbid that.
    if (rules_.choices(pile) > 0 && rules_.is_over(pile) &&
        (refused == 0 || refused == tries_at_a_pile + 1)) {
        return 0;
    }
    if (refused >= tries_at_a_pile || rules_.choices(pile) == 0 ||
        (waits_for_small_pile && pile > small_pile)) {
        return std::nullopt;
    }
    Marbles take = rules_.most(pile) + 1;
    // Another kind of breach finds two loops, of which the second forgets the first one's limit.
    const std::size_t kind = probe + (waits_for_small_pile ? refused : 0);
    switch (static_cast<Breach>(kind % kinds_of_breach)) {
        case Breach::zero:
            return 0;
        case Breach::negative:
            return -5;
        case Breach::more_than_all:
            return std::max<Marbles>(999, pile + 1);
        case Breach::all:
            // Or better, a gap among the legal takes.
            for (Marbles gap = 1; gap < std::min(take, small_pile); ++gap) {
                if (!rules_.allows(pile, gap)) {
                    return gap;
                }
            }
            return rules_.allows(pile, pile) ? take : pile;
        default:
            return take;
    }
}

}  // namespace nimwalk::referee
