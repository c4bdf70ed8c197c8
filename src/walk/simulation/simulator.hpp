// Plays a walk many times by really rolling the die. One seed gives one result, whatever the
// threads or the processor.
#pragma once

#include <cstdint>
#include <optional>

#include "walk/simulation/tally.hpp"
#include "walk/simulation/vector_lanes.hpp"
#include "walk/solving/moments.hpp"

namespace nimwalk::walk {

constexpr std::uint64_t max_games = 1'000'000'000'000;

/// The most rolls that a run may be expected to take, on rules that fit_vector_lanes() and others.
constexpr double max_vector_rolls = 1e12;
constexpr double max_portable_rolls = 1e11;

class Simulator {
public:
    /// Solves the game first, to learn how long it takes. Throws a Refusal if it may never end, if
    /// its mean is out of reach, or if it is longer than max_tabled_length.
    explicit Simulator(Rules rules, Progress& progress = Progress::silent());

    /// Returns the first seat's solved figures, of which the mean is always known.
    const Moments& moments() const { return moments_; }

    /// Chooses the instructions to use, or with none, plain C++. The fastest are used unless told.
    void use(std::optional<InstructionSet> instructions) {
        instructions_ = std::move(instructions);
    }

    /// Plays 1 to max_games games. With 1 thread it starts none. Throws a Refusal, with the
    /// estimate, if they would take too many rolls.
    Tally run(std::uint64_t games, std::uint64_t seed, unsigned threads = 1,
              Progress& progress = Progress::silent()) const;

private:
    void require_reasonable(std::uint64_t games) const;
    std::vector<std::unique_ptr<Lanes>> make_lanes() const;

    Rules rules_;
    Moments moments_;
    double rolls_a_game_ = 0;       ///< The mean, over all its tokens.
    std::vector<Rules> by_start_;   ///< They follow a token from each of the board's starts.
    std::vector<MoveTable> moves_;  ///< For each of those; under regular rules, one for all.
    std::optional<InstructionSet> instructions_;
};

}  // namespace nimwalk::walk
