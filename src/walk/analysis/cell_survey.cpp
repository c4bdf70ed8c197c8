#include "walk/analysis/cell_survey.hpp"

#include <fmt/format.h>

#include "base/field_refusal.hpp"
#include "base/numbers.hpp"
#include "walk/solving/endings.hpp"
#include "walk/solving/moments.hpp"
#include "walk/solving/passage.hpp"

namespace nimwalk::walk {
namespace {

using CellFigure = Figure<double>;

Endings<Passage> endings_of(const Rules& rules, Journey journey) {
    Effort effort(Progress::silent(), max_joined_passages);
    return find_endings<Passage>(rules, journey, effort);
}

void require_surveyable(const Rules& rules, Progress& progress) {
    const Board& board = rules.board();
    if (board.length() > max_surveyed_length) {
        throw Refusal(fmt::format("--cells lists at most {} cells; shorten --length.",
                                  with_commas(max_surveyed_length)));
    }
    const std::uint64_t solvings = 2 * board.length() + board.jumps().size();
    Effort effort(progress, 100'000);
    try {
        find_endings<Passage>(rules, {0, board.length()}, effort);
        effort.spend(effort.spent() * (solvings - 1));
    } catch (const TooTangled&) {
        throw Refusal(
            "--cells would take too long on this board; use a shorter path, a smaller die or fewer "
            "jumps.");
    }
}

// Returns, for each place, whether a token there may come to be trapped.
std::vector<bool> cells_at_risk(const Rules& rules, const Reach& reach, Progress& progress) {
    std::vector<std::uint32_t> hopeless;
    for (std::uint32_t cell = 0; cell < rules.last_place(); ++cell) {
        if (!reach.can_finish_from(cell)) {
            hopeless.push_back(cell);
        }
    }
    std::vector<bool> at_risk = cells_leading_to(MoveTable(rules), hopeless, progress);
    for (const std::uint32_t cell : hopeless) {
        at_risk[cell] = true;
    }
    return at_risk;
}

CellFigure landing_chance(const Rules& rules, Cell cell) {
    const Endings<Passage> endings = endings_of(rules, {whole_journey(rules).start, cell});
    const double chance = endings.home.chance / (endings.home.chance + endings.trapped.chance);
    return finite_figure(chance < least_trusted_chance ? 0 : chance);
}

CellFigure mean_of(const Rules& rules) {
    try {
        return find_moments(rules, Reach(rules)).mean;
    } catch (const FieldRefusal&) {  // The board's size has been accepted already.
        return CellFigure::missing("infinite: a round may never end");
    }
}

}  // namespace

CellSurvey survey_cells(const Rules& rules, Progress& progress) {
    require_surveyable(rules, progress);
    const Board& board = rules.board();
    const Reach reach(rules, progress);
    const std::vector<bool> at_risk = cells_at_risk(rules, reach, progress);
    const CellFigure mean = find_moments(rules, reach, progress).mean;
    CellSurvey survey;
    for (Cell cell = board.first_cell(); cell <= board.length(); ++cell) {
        progress.report("Solving each cell",
                        static_cast<double>(cell) / static_cast<double>(board.length()));
        survey.cells.push_back(
            {cell,
             at_risk[static_cast<std::size_t>(rules.place_of({cell}))]
                 ? CellFigure::missing("infinite: the game may never end")
                 : finite_figure(
                       endings_of(rules, {rules.place_of({cell}), board.length()}).home.mean),
             landing_chance(rules, cell)});
        if (const auto jump = board.jumps().find(cell); jump != board.jumps().end()) {
            const CellFigure without = mean_of(rules.without_jump(cell));
            const CellFigure& unknown = without.value ? mean : without;
            survey.jumps.push_back(
                {{cell, jump->second},
                 without,
                 unknown.value ? CellFigure::of(*without.value - *mean.value) : unknown});
        }
    }
    return survey;
}

}  // namespace nimwalk::walk
