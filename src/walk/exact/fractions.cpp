#include "walk/exact/fractions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "walk/exact/exact_passage.hpp"
#include "walk/solving/endings.hpp"

namespace nimwalk::walk {
namespace {

void require_in_reach(double work) {
    if (const double excess = work / max_exact_work; excess > 1) {
        throw Refusal(fmt::format(
            "Exact fractions for this board would take {:.2g} times the most work allowed; leave "
            "out --exact, or use a shorter path, a smaller die or fewer jumps.",
            std::max(excess, 1.1)));
    }
}

Endings<ExactPassage> exact_endings(const Rules& rules, Journey journey, Progress& progress) {
    Effort effort(progress, 1);
    return find_endings<ExactPassage>(rules, journey, effort);
}

std::optional<mpq_class> exact_mean(const Rules& rules, Cell start, Progress& progress) {
    const auto endings =
        exact_endings(rules, {rules.place_of({start}), rules.board().length()}, progress);
    return endings.trapped.is_impossible() ? std::optional(endings.home.mean()) : std::nullopt;
}

std::optional<std::string> fraction_text(const std::optional<mpq_class>& fraction) {
    return fraction ? std::optional(fraction->get_str()) : std::nullopt;
}

}  // namespace

// The terms follow the sizes of the numbers and how many are multiplied; the constants are fitted.
double exact_work(const Rules& rules) {
    const Board& board = rules.board();
    const Die& die = rules.die();
    const auto span = static_cast<double>(die.highest());
    const auto jumps = static_cast<double>(board.jumps().size() + board.waits().size());
    const auto cells = static_cast<double>(board.length() - (jumps > 0 ? 0 : board.start()));
    const auto faces = static_cast<double>(die.faces().size());
    const double bits_a_roll = std::log2(static_cast<double>(die.outcomes()));
    if (die.walks_backward() || !rules.is_regular()) {
        const auto all = static_cast<double>(rules.last_place());
        const double reach = std::max(span, 0.0) - std::min(static_cast<double>(die.lowest()), 0.0);
        const double band = std::min(reach * rules.memories(), all);
        const double ways = band * band + jumps * (band + jumps);
        return all * ways * std::pow(64 + 3 * all * bits_a_roll, 1.5) / 300;
    }
    const double bits =
        64 +
        cells * bits_a_roll * (die.lowest() == 0 ? 3.0 : 1.0 / static_cast<double>(die.lowest()));
    const double leaping = bits * (span * std::min(span, faces * faces) + 24);
    const double ending = std::pow(std::min(span, cells) * faces, 2) * bits_a_roll / 8;
    const double jumping = std::pow(bits, 1.5) * std::pow(jumps * std::max(span, 4.0), 2) / 270;
    return leaping + ending + jumping;
}

Fractions find_fractions(const Rules& rules, Progress& progress) {
    require_in_reach(exact_work(rules));
    Effort effort(progress, 1);
    const Endings<ExactPassage> endings =
        find_endings<ExactPassage>(rules, whole_journey(rules), effort);
    if (!endings.trapped.is_impossible()) {
        return {endings.home.chance().get_str()};
    }
    Fractions fractions{"1"};
    progress.report("Cancelling the fractions", 0);
    fractions.mean = endings.home.mean().get_str();
    progress.report("Cancelling the fractions", 0.3);
    fractions.variance = endings.home.variance().get_str();
    return fractions;
}

SurveyFractions find_survey_fractions(const Rules& rules, Progress& progress) {
    const Board& board = rules.board();
    const double longest_walk = exact_work({Board(board.length(), 0), rules.die()});
    // Most of the work on a short walk is in cancelling, which the estimate leaves out.
    require_in_reach(std::max(exact_work(rules), 10 * longest_walk) *
                     static_cast<double>(2 * board.length() + board.jumps().size()));
    SurveyFractions fractions;
    for (Cell cell = board.first_cell(); cell <= board.length(); ++cell) {
        fractions.mean_left.push_back(fraction_text(exact_mean(rules, cell, progress)));
        fractions.landing.push_back(
            exact_endings(rules, {whole_journey(rules).start, cell}, progress)
                .home.chance()
                .get_str());
    }
    const std::optional<mpq_class> mean = exact_mean(rules, board.start(), progress);
    for (const auto& jump : board.jumps()) {
        const auto without = exact_mean(rules.without_jump(jump.first), board.start(), progress);
        fractions.mean_without.push_back(fraction_text(without));
        fractions.change.push_back(mean && without ? fraction_text(*without - *mean)
                                                   : std::nullopt);
    }
    return fractions;
}

}  // namespace nimwalk::walk
