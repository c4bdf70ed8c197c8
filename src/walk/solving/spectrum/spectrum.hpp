// A token's rounds on a long path, found by inverting their generating function. Unlike a Spread,
// it has nothing to hold for each cell, but its chances are right only to within a Tolerance.
#pragma once

#include <optional>
#include <vector>

#include "walk/solving/moments.hpp"
#include "walk/solving/round.hpp"
#include "walk/solving/spectrum/band.hpp"

namespace nimwalk::walk {

/// How far the chance of having finished by any round may be off.
constexpr double spectrum_error_bound = 1e-11;

/// The most rounds that it follows.
constexpr double max_spectrum_rounds = 3e8;

class Spectrum {
public:
    /// Receives the rules, their Moments, and the work allowed. Returns nothing if they cannot be
    /// leapt over, if it would take more than that, or if the result fails its checks.
    static std::optional<Spectrum> of(const Rules& rules, const Moments& moments,
                                      std::uint64_t work, Progress& progress);

    /// Returns the next round, from 0 on.
    Round next();

    /// Returns the first round from which nothing is left walking.
    std::uint64_t end() const { return end_; }

    Tolerance tolerance() const;

private:
    Spectrum(std::vector<Band> bands, double finishing, bool roll_is_round);

    double chance_of(std::uint64_t round) const;
    bool agrees_with(const Moments& moments, Progress& progress) const;

    std::vector<Band> bands_;
    std::uint64_t end_ = 0;
    bool roll_is_round_;
    double trapped_;
    long double walking_;  ///< With more digits, as millions of small chances are taken from it.
    std::uint64_t round_ = 0;
};

}  // namespace nimwalk::walk
