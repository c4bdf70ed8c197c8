#include "nim/analysis/odds.hpp"

#include <fmt/format.h>

#include "nim/analysis/odds_calculator.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

bool is_lone_pile(const Deal& deal, const Rules& rules) {
    return deal.piles().size() == 1 && rules.set().take_rule() != nullptr && !rules.splits();
}

double first_wins(const Match& match, Solver& solver) {
    admit_match(match, solver, decimal_odds_limits);
    return OddsCalculator<double>(match, solver).first_wins();
}

void admit_match(const Match& match, Solver& solver, OddsLimits limits) {
    const Rules& rules = solver.rules();
    const Position largest = match.deal.largest();
    if (is_lone_pile(match.deal, rules)) {
        if (largest.largest() > limits.lone_pile) {
            throw Refusal(fmt::format("These odds are limited to a pile of {}; lower --pile.",
                                      with_commas(limits.lone_pile)));
        }
    } else {
        double starts = 1;
        double moves = 0;
        for (const Range sizes : match.deal.piles()) {
            starts *= static_cast<double>(sizes.high - sizes.low + 1);
        }
        for (const Offer& offer : rules.offers(largest)) {
            moves += static_cast<double>(offer.count());
        }
        const double positions = std::max(starts, rules.set().count_positions(largest));
        if (positions > static_cast<double>(limits.positions) ||
            positions * moves > static_cast<double>(limits.moves)) {
            throw Refusal(fmt::format(
                "These odds are limited to games of {} positions and {} moves among them; give "
                "--pile fewer or smaller piles, such as 10..25.",
                with_commas(limits.positions), with_commas(limits.moves)));
        }
    }
    if (match.first != Skill::novice || match.second != Skill::novice) {
        solver.admit(largest);
    }
}

}  // namespace nimwalk::nim
