// The chance of finishing, and the mean and variance of one token's rounds, as decimals that are
// right to a relative 1e-9.
#pragma once

#include "base/progress.hpp"
#include "walk/solving/figure.hpp"
#include "walk/solving/reach.hpp"

namespace nimwalk::walk {

struct Moments {
    Figure<double> finish_probability;
    Figure<double> mean;
    Figure<double> variance;

    /// About how many rounds it takes a token to finish or be trapped; infinite if not known.
    double rounds_to_settle = 0;
};

/// Returns the number, unless it has left the range of a double.
Figure<double> finite_figure(double number);

/// Receives the rules and their Reach. Returns the figures.
Moments find_moments(const Rules& rules, const Reach& reach,
                     Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
