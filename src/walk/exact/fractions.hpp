// The chance of finishing, the mean and the variance as exact fractions. Only this folder needs
// GMP.
#pragma once

#include <optional>
#include <string>
#include <vector>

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

/// The figures of a CellSurvey, in the same order. Those that are infinite are left out.
struct SurveyFractions {
    using Column = std::vector<std::optional<std::string>>;

    Column mean_left;
    Column landing;
    Column mean_without;
    Column change;
};

/// Returns an estimate of the work that the fractions take, found at once.
double exact_work(const Rules& rules);

/// Returns the fractions. Throws a Refusal if that work is more than max_exact_work.
Fractions find_fractions(const Rules& rules, Progress& progress = Progress::silent());

/// Returns the fractions for every cell and jump. Throws a Refusal if that is too much work.
SurveyFractions find_survey_fractions(const Rules& rules, Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
