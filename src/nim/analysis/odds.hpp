// The chance that one computer beats another, computed over every game that they could play.
#pragma once

#include "nim/play/deal.hpp"
#include "nim/play/skill.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::nim {

struct Match {
    Skill first;  ///< Moves first.
    Skill second;
    Deal deal;
};

/// How large a match may be.
struct OddsLimits {
    Count lone_pile;  ///< For one pile that is never split.
    Count positions;  ///< Otherwise: the positions that can arise,
    Count moves;      ///< and that number times the moves at the start.
};

constexpr OddsLimits decimal_odds_limits{1'000'000, 2'000'000, 100'000'000};

/// Returns whether every position of the match is one pile, and is told by its size alone.
bool is_lone_pile(const Deal& deal, const Rules& rules);

/// Returns the chance that the first computer wins. Throws a Refusal past the limits.
double first_wins(const Match& match, Solver& solver);

/// Throws a Refusal, which says what would work, if the match is past the limits or Smart could
/// not play it.
void admit_match(const Match& match, Solver& solver, OddsLimits limits);

}  // namespace nimwalk::nim
