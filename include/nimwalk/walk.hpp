// The Random Walk on any board: playing it, and its exact figures.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nimwalk/errors.hpp"

namespace nimwalk {

/// One set of rules. Any method throws a Refusal for bad input or past a limit.
class Walk {
public:
    /// Each member holds the value of the flag of its name; an empty one keeps its default.
    struct Settings {
        std::string board;
        std::string length;
        std::string start;
        std::string die;
        std::string overshoot;
        std::string players;
        std::vector<std::string> jumps;  ///< Each like "4:14".
        std::string again;
        std::vector<std::string> waits;  ///< Each like "19:2".
    };

    struct Step {
        unsigned seat = 0;       ///< Counted from 0.
        std::uint32_t roll = 0;  ///< How far, whichever the way.
        std::uint64_t from = 0;
        std::uint64_t to = 0;
        bool backward = false;  ///< Whether the face is below 0.
        unsigned rounds = 1;    ///< 0 if the token rolls again; else 1, and any that it misses.
    };

    struct Game {
        std::vector<Step> steps;
        std::optional<unsigned> winner;  ///< Empty if the game was trapped or ran too long.
    };

    /// Of the first seat's token. A figure is empty if it is infinite or out of reach.
    struct Solution {
        std::optional<double> finish_probability;
        std::optional<double> mean;
        std::optional<double> variance;
        std::optional<std::uint64_t> shortest;
        std::optional<std::uint64_t> mode;
        std::optional<std::uint64_t> median;
        std::vector<double> distribution;  ///< Entry k is the chance of exactly k rounds.
        std::vector<double> seat_odds;
    };

    /// In lowest terms: "1537/243", or "9". A figure is empty if it is infinite.
    struct Fractions {
        std::string finish_probability;
        std::optional<std::string> mean;
        std::optional<std::string> variance;
    };

    /// The classroom game.
    Walk();
    explicit Walk(const Settings& settings);

    /// Also receives the values of other flags, by name: {{"chain", "yes"}, {"streak", "3"}}.
    Walk(const Settings& settings, const std::map<std::string, std::string>& house_rules);

    /// Returns where a roll takes a token that stands on a cell before the last.
    std::uint64_t land(std::uint64_t from, std::uint32_t roll) const;

    /// Returns the game that "nimwalk walk --seed" plays.
    Game play(std::uint64_t seed) const;

    Solution solve() const;

    /// Returns the same figures for the whole game: the round in which the first token finishes.
    Solution solve_game() const;

    Fractions solve_exactly() const;

private:
    struct Engine;
    std::shared_ptr<const Engine> engine_;
};

}  // namespace nimwalk
