#include "wasm/walk_json.hpp"

#include <algorithm>
#include <set>

#include "walk/analysis/cell_survey.hpp"
#include "walk/settings/settings.hpp"
#include "walk/simulation/simulator.hpp"
#include "walk/solving/solution.hpp"
#include "wasm/bars.hpp"
#include "wasm/wording.hpp"

namespace nimwalk::page {
namespace {

// Where the game cannot end at all, Reach names the cells that a token can come to. A picture can
// show all of them.
std::set<walk::Cell> cells_to_mark(const walk::Rules& rules) {
    std::set<walk::Cell> cells;
    for (unsigned seat = 0; seat < rules.board().starts().size(); ++seat) {
        const walk::Reach reach(rules.following(rules.token_at_start(seat)));
        const std::vector<walk::Cell> traps = reach.trap_cells();
        cells.insert(traps.begin(), traps.end());
        for (walk::Cell cell = rules.board().first_cell();
             !reach.can_finish() && cell < rules.board().length(); ++cell) {
            if (!reach.can_finish_from(rules.place_of({cell}))) {
                cells.insert(cell);
            }
        }
    }
    return cells;
}

void write_house_rules(JsonWriter& json) {
    json.key("houseRules").begin_array();
    for (const walk::Setting& setting : walk::settings()) {
        if (setting.is_house_rule()) {
            json.begin_object().field("name", setting.name).field("help", setting.help);
            json.field("isSwitch", setting.value.empty()).end_object();
        }
    }
    json.end_array();
}

void write_board(const walk::Rules& rules, JsonWriter& json) {
    json.key("board").begin_object();
    json.field("length", rules.board().length()).field("firstCell", rules.board().first_cell());
    json.key("jumps").begin_array();
    for (const auto& [from, to] : rules.board().jumps()) {
        json.begin_object().field("from", from).field("to", to).end_object();
    }
    json.end_array().key("waits").begin_array();
    const std::vector<walk::Cell> idle = rules.idle_waits();
    for (const auto& [cell, rounds] : rules.board().waits()) {
        if (!std::binary_search(idle.begin(), idle.end(), cell)) {
            json.begin_object().field("cell", cell).field("rounds", rounds).end_object();
        }
    }
    json.end_array().list("traps", cells_to_mark(rules)).end_object();
}

void write_steps(const WalkMatch& match, JsonWriter& json) {
    const walk::Board& board = match.game().rules().board();
    json.key("steps").begin_array();
    for (const auto& [seat, round, step] : match.recent()) {
        json.begin_object().field("seat", seat).field("roll", step.roll).field("from", step.from);
        json.field("landed", step.landed).field("to", step.to).field("note", step.note);
        json.field("round", round).field("missed", step.missed).field("again", step.again);
        json.field("bounced", step.overshot && board.overshoot() == walk::Overshoot::bounce);
        json.list("walked", board.cells_walked(step)).end_object();
    }
    json.end_array();
}

template <typename Value>
void write_figure(std::string_view name, const walk::Figure<Value>& figure, JsonWriter& json) {
    json.key(name).begin_object().field("value", figure.value);
    json.field("missing", std::string_view(figure.reason).substr(0, figure.reason.find(':')));
    write_wording("reason", figure.reason, {}, json);
    json.end_object();
}

void write_solution(const walk::Solution& solution, const std::optional<Bars>& bars,
                    JsonWriter& json) {
    write_figure("finishes", solution.game.moments.finish_probability, json);
    write_figure("mean", solution.game.moments.mean, json);
    write_figure("tokenMean", solution.token.moments.mean, json);
    write_figure("shortest", solution.shortest, json);
    write_figure("mode", solution.game.mode, json);
    write_figure("median", solution.game.median, json);
    json.list("seatOdds", solution.seat_odds.value.value_or(std::vector<double>()));
    write_wording("whyNoSeatOdds", solution.seat_odds.reason, {}, json);
    json.field("roundsPerBar", bars ? bars->width() : 1);
    json.list("bars", bars ? bars->shares(solution.game.distribution.value->chances, 1.0)
                           : std::vector<double>());
    json.field("whyNoBars", solution.game.distribution.reason);
}

void write_tally(const walk::Tally& tally, const std::optional<Bars>& bars, JsonWriter& json) {
    json.field("games", tally.game.games())
        .field("mean", tally.game.mean())
        .list("wins", tally.wins);
    json.list("bars",
              bars ? bars->shares(tally.game.counts(), tally.game.games()) : std::vector<double>());
}

}  // namespace

void write_walk_state(const WalkMatch& match, JsonWriter& json) {
    const walk::Game& game = match.game();
    json.field("game", "walk").field("link", match.link()).field("rules", game.rules().in_words());
    json.key("settings").begin_object();
    for (const auto& [key, value] : match.settings()) {
        json.field(key, value);
    }
    json.end_object();
    write_house_rules(json);
    write_board(game.rules(), json);
    write_steps(match, json);
    json.list("positions", game.positions()).field("toMove", game.seat_to_move());
    json.field("rolled", game.rolls().size()).field("rounds", game.rounds());
    json.field("nextRound", game.next_round());
    json.field("winner", game.winner()).field("obstacle", match.obstacle());
}

void write_walk_odds(const walk::Rules& rules, std::optional<std::uint64_t> seed,
                     Progress& progress, JsonWriter& json) {
    const walk::Solution solution = walk::solve(rules, std::nullopt, progress);
    std::optional<Bars> bars;
    if (solution.game.distribution.value) {
        bars.emplace(solution.game.distribution.value->chances);
    }
    write_solution(solution, bars, json);
    if (!seed) {
        json.key("simulated").null();
        return;
    }
    json.key("simulated").begin_object().field("seed", std::to_string(*seed));
    write_tally(walk::Simulator(rules, progress).run(simulated_games, *seed, 1, progress), bars,
                json);
    json.end_object();
}

void write_walk_chances(const walk::Game& game, Progress& progress, JsonWriter& json) {
    json.list("seatOdds", walk::find_seat_odds(game.rules(), game.standing(), progress)
                              .value.value_or(std::vector<double>()));
}

void write_walk_cells(const walk::Rules& rules, Progress& progress, JsonWriter& json) {
    const walk::CellSurvey survey = walk::survey_cells(rules, progress);
    json.key("cells").begin_array();
    const walk::Cell first = survey.cells.front().cell;
    for (walk::Cell cell = first; cell <= rules.board().length(); ++cell) {
        const walk::Step step = cell > 0 ? rules.landing_on(cell) : walk::Step();
        walk::Figure<double> left =
            survey.cells[static_cast<std::size_t>(step.to - first)].mean_left;
        if (left.value) {
            *left.value += step.missed;
        }
        write_figure("meanLeft", left, json.begin_object().field("cell", cell));
        json.end_object();
    }
    json.end_array();
}

}  // namespace nimwalk::page
