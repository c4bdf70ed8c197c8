// From each token's rounds to a race of several: who wins, and in which round the game ends.
#pragma once

#include <optional>
#include <vector>

#include "walk/solving/moments.hpp"
#include "walk/solving/passage.hpp"
#include "walk/solving/timeline.hpp"

namespace nimwalk::walk {

class Race {
public:
    /// Receives the figures of each seat's token, 2 or more, and the tolerance of any one's rounds.
    Race(const std::vector<Moments>& tokens, Tolerance tolerance);

    /// Receives each seat's next round.
    void add(const std::vector<Round>& rounds);

    /// Returns the timeline of the round in which the first token finishes.
    const Timeline& timeline() const { return timeline_; }

    /// Returns each seat's chance of finishing first, if that is settled.
    std::optional<std::vector<double>> seat_odds() const;

    /// These return the game's figures, and the mean of all its rolls. Those that are not settled
    /// have the reason given.
    Moments moments(const std::string& why_unsettled) const;
    Figure<double> total_rolls(const std::string& why_unsettled) const;

    /// Returns whether more rounds could change none of the figures.
    bool is_complete() const;

private:
    struct Seat {
        Moments token;
        Round latest;
        double odds = 0;        ///< From the rounds so far.
        double gets_turn = 1;   ///< The chance that no rival finished before its latest turn.
        double rivals_out = 1;  ///< The chance that none has finished since, either.
    };

    bool odds_are_settled() const;
    bool moments_are_settled() const;
    std::size_t seats_with_moments() const;

    std::vector<Seat> seats_;
    Timeline timeline_;
    Passage ended_;     ///< The games that have ended so far.
    double rolls_ = 0;  ///< The mean made so far.
};

}  // namespace nimwalk::walk
