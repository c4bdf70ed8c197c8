// From one token's rounds to a race of several: who wins, and in which round the game ends.
#pragma once

#include <optional>
#include <vector>

#include "walk/solving/moments.hpp"
#include "walk/solving/passage.hpp"
#include "walk/solving/timeline.hpp"

namespace nimwalk::walk {

class Race {
public:
    /// Receives the number of seats, 2 or more, and one token's figures.
    Race(unsigned seats, Moments token) : seat_odds_(seats), token_(std::move(token)) {}

    /// Receives one token's next round, as Timeline::add does.
    void add(double finished, double walking, double trapped);

    /// Returns the timeline of the round in which the first token finishes.
    const Timeline& timeline() const { return timeline_; }

    /// Returns each seat's chance of finishing first, if that is settled.
    std::optional<std::vector<double>> seat_odds() const;

    /// Returns the game's figures. Those that are not settled have the reason given.
    Moments moments(const std::string& why_unsettled) const;

    /// Returns whether more rounds could change none of the figures.
    bool is_complete() const;

private:
    bool odds_are_settled() const;
    bool moments_are_settled() const;

    std::vector<double> seat_odds_;  ///< From the rounds so far.
    Moments token_;
    Timeline timeline_;
    Passage ended_;          ///< The games that have ended so far.
    double walking_ = 1;     ///< Of one token.
    double unfinished_ = 1;  ///< Likewise.
    double rivals_out_ = 1;  ///< The chance that none of its rivals has finished.
};

}  // namespace nimwalk::walk
