// A walk, played again from its link. The seed gives the rolls, so a link only counts them.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "base/random.hpp"
#include "walk/play/playout.hpp"
#include "wasm/link.hpp"

namespace nimwalk::page {

/// How many of the latest steps are kept, for the page's list of moves.
constexpr std::size_t max_recent_steps = 50;

class WalkMatch {
public:
    struct Turn {
        unsigned seat = 0;
        std::uint64_t round = 0;
        walk::Step step;
    };

    /// Reads the link and makes its rolls. Throws a Refusal for a field that is wrong or past a
    /// limit. A game that can never end is accepted, so that its board can be shown and mended.
    explicit WalkMatch(const Link& link);

    /// Rolls this many times, or until the game stops.
    void roll(std::uint64_t times);

    const walk::Game& game() const { return game_; }
    const std::deque<Turn>& recent() const { return recent_; }

    /// Returns why no more can be rolled although nobody has won, or nothing.
    std::optional<std::string> obstacle() const;

    /// Returns the rules in full, the board's name if it has one, and the seed.
    Link::Fields settings() const;

    /// Returns the link that leads to the game as it stands.
    std::string link() const;

private:
    std::uint64_t seed_;
    Random random_;
    walk::Game game_;
    std::optional<walk::Playout> playout_;  ///< Empty if the game can never end.
    std::string why_unplayable_;            ///< Empty unless it can never end.
    std::deque<Turn> recent_;               ///< Oldest first; max_recent_steps at most.
};

}  // namespace nimwalk::page
