// What a board's designer wants to know of each cell and each jump, for one token.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "walk/rules/rules.hpp"
#include "walk/solving/figure.hpp"

namespace nimwalk::walk {

constexpr Cell max_surveyed_length = 10'000;

struct CellFigures {
    Cell cell = 0;
    Figure<double> mean_left;  ///< The mean rounds of a token that starts here.
    Figure<double> landing;    ///< The chance of starting here, or of a move ending here, before or
                               ///< after its jump.
};

struct JumpFigures {
    Jump jump;
    Figure<double> mean_without;
    Figure<double> change;  ///< That, less the mean with it.
};

struct CellSurvey {
    std::vector<CellFigures> cells;  ///< From 1, or from a start of 0, to the last.
    std::vector<JumpFigures> jumps;  ///< Lowest first.
};

/// Solves the board again for each figure. Throws a Refusal if it is longer than
/// max_surveyed_length, if that would be too much work, or as Reach does.
CellSurvey survey_cells(const Rules& rules, Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
