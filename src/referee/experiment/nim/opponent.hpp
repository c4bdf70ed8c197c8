// The referee as a player: it chooses the moves, legal and illegal, most likely to bring out a
// fault.
#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "base/chance.hpp"
#include "base/numbers.hpp"
#include "referee/infer/nim/one_pile.hpp"

namespace nimwalk::referee {

class Opponent {
public:
    Opponent(const OnePile& rules, Chance& chance) : rules_(rules), chance_(chance) {}

    /// Receives the number of the game, which decides the style, and the pile. Returns a legal
    /// take; or, if there is none, 1.
    Marbles legal_take(std::size_t game, Marbles pile);

    /// Receives a pile that has a legal take. Returns a winning one if it can, or else any.
    Marbles best_take(Marbles pile);

    /// Returns a pile in the range that is lost for whoever moves first, if it finds one.
    std::optional<Marbles> lost_pile(Range range);

    /// Returns the take that is most often legal, for when the pile is not yet known.
    Marbles safest_take() const;

    /// Receives the number of the probe, which decides the kind of take; the pile; and how many
    /// illegal takes were refused at this pile. Returns the next, or nothing if it is time to move
    /// on.
    std::optional<Marbles> illegal_take(std::size_t probe, Marbles pile, std::size_t refused) const;

    /// Returns whether a probe's legal takes should be the best. Only a winner faces the smallest
    /// piles, where "at most 3" may be checked and "at most what is left" not.
    static bool probes_by_winning(std::size_t probe);

private:
    Marbles least_excess(Marbles pile) const;
    Marbles random_take(Marbles pile);
    Marbles exploring_take(Marbles pile);

    const OnePile& rules_;
    Chance& chance_;
    std::map<Marbles, std::size_t> piles_left_;  ///< How often the computer has faced each pile.
};

}  // namespace nimwalk::referee
