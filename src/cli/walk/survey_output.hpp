// The figures of each cell and each jump, in each of the three formats.
#pragma once

#include <optional>

#include "cli/io/console.hpp"
#include "walk/analysis/cell_survey.hpp"
#include "walk/exact/fractions.hpp"

namespace nimwalk::cli {

struct SurveyedWalk {
    walk::CellSurvey decimals;
    std::optional<walk::SurveyFractions> fractions;
};

void print_survey_text(const SurveyedWalk& survey, Console& console);
void print_survey_csv(const SurveyedWalk& survey, Console& console);

/// Writes `cells` and `jumps` into an object that is open.
void write_survey_json(const SurveyedWalk& survey, JsonWriter& json);

}  // namespace nimwalk::cli
