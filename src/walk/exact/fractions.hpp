// The chance of finishing, the mean and the variance as exact fractions. Only this folder needs
// GMP.
#pragma once

#include <optional>
#include <string>

#include "base/progress.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

/// The most work that exact fractions may take, in the units of exact_work().
constexpr double max_exact_work = 1e9;

/// Each is in lowest terms: "1537/243", or "9".
struct Fractions {
    std::string finish_probability;
    std::optional<std::string> mean;      ///< Left out if infinite.
    std::optional<std::string> variance;  ///< Likewise.
};

/// Returns an estimate of the work that the fractions take, found at once.
double exact_work(const Rules& rules);

/// Throws a Refusal if that is more than max_exact_work.
void require_exact_in_reach(const Rules& rules);

/// Returns the fractions. Refuses as require_exact_in_reach does.
Fractions find_fractions(const Rules& rules, Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
