// A solved walk in each of the three formats.
#pragma once

#include <optional>

#include "cli/io/console.hpp"
#include "cli/walk/survey_output.hpp"
#include "walk/solving/solution.hpp"

namespace nimwalk::cli {

/// JSON lists the rolls of a shortest game of up to this many.
constexpr std::uint64_t max_listed_rolls = 100'000;

struct SolvedWalk {
    walk::Rules rules;
    walk::Solution solution;
    std::optional<walk::Fractions> fractions;
    walk::Figure<std::vector<std::string>> seat_fractions;  ///< If asked for, and there are rivals.
    std::optional<SurveyedWalk> survey;
    bool fractions_asked = false;  ///< If not, only those that are short are shown.
    bool rounds_asked = false;     ///< If so, the chart shows all of them.
};

void print_solution_text(const SolvedWalk& solved, Console& console);
void print_solution_json(const SolvedWalk& solved, Console& console);

/// Prints the distribution, with its fractions if they were asked for. Throws Unfinished if it is
/// out of reach.
void print_solution_csv(const SolvedWalk& solved, Console& console);

}  // namespace nimwalk::cli
