#include "wasm/nim_json.hpp"

#include <algorithm>

#include "nim/analysis/explanation.hpp"
#include "nim/analysis/move_words.hpp"
#include "nim/analysis/review.hpp"
#include "nim/analysis/table.hpp"
#include "nim/rules/catalogue.hpp"
#include "nimwalk/errors.hpp"
#include "wasm/wording.hpp"

namespace nimwalk::page {
namespace {

int seat_number(nim::Seat seat) {
    return static_cast<int>(seat);
}

void write_move(nim::Move move, JsonWriter& json) {
    json.field("pile", move.pile).field("take", move.cut.take).field("split", move.cut.split);
    json.field("both", move.both);
}

void write_players(const nim::PlaySet& play_set, JsonWriter& json) {
    json.key("players").begin_array();
    for (const nim::Seat seat : {nim::Seat::a, nim::Seat::b}) {
        const nim::Player& player = play_set.player(seat);
        json.begin_object().field("name", player.name()).field("human", player.is_human());
        json.field("plays", player.plays()).field("score", player.score()).end_object();
    }
    json.end_array();
}

void write_turns(const nim::Game& game, JsonWriter& json) {
    json.key("turns").begin_array();
    nim::Position position = game.start();
    for (std::size_t turn = 0; turn < game.moves().size(); ++turn) {
        const nim::Move move = game.moves()[turn];
        json.begin_object().field("seat", seat_number(game.seat_of_move(turn)));
        write_move(move, json);
        json.field("words", nim::describe_move(position, move, nim::Voice::news));
        position = position.after(move);
        json.list("leaves", position.sizes()).end_object();
    }
    json.end_array();
}

void write_offers(const nim::Game& game, JsonWriter& json) {
    json.key("offers").begin_array();
    nim::Count most_from_both = 0;
    for (const nim::Offer& offer :
         game.is_over() ? std::vector<nim::Offer>() : game.rules().offers(game.position())) {
        if (offer.both) {
            most_from_both = offer.count();
            continue;
        }
        for (const nim::Count take : offer.rule->takes(offer.marbles, SIZE_MAX)) {
            const Range splits = offer.rule->split_limits(offer.marbles, take).value();
            json.begin_object().field("pile", offer.pile).field("take", take);
            json.field("leastSplit", splits.low).field("mostSplit", splits.high).end_object();
        }
    }
    json.end_array().field("mostFromBoth", most_from_both);
}

}  // namespace

void write_nim_state(const NimMatch& match, JsonWriter& json) {
    const nim::Game& game = match.play_set().game();
    json.field("game", "nim").field("link", match.link()).field("rules", game.rules().describe());
    json.key("settings").begin_object();
    for (const auto& [key, value] : match.settings().fields()) {
        json.field(key, value);
    }
    json.end_object().list("takeExamples", nim::take_rule_examples());
    write_players(match.play_set(), json);
    json.field("splits", game.rules().splits()).list("start", game.start().sizes());
    const std::vector<nim::Offer> opening = game.rules().offers(game.start());
    json.field("paired", std::any_of(opening.begin(), opening.end(),
                                     [](const nim::Offer& offer) { return offer.both; }));
    write_turns(game, json);
    write_offers(game, json);
    json.field("toMove", seat_number(game.to_move()));
    json.field("winner", game.is_over() ? std::optional(seat_number(game.winner())) : std::nullopt);
    json.field("stuck", game.rules().offers(game.position()).empty());
    json.field("canUndo", match.play_set().can_take_back());
}

void write_nim_hint(const nim::Game& game, nim::Solver& solver, JsonWriter& json) {
    if (game.is_over()) {
        throw Refusal("The game is over.");
    }
    const nim::Explanation why = nim::explain(game.position(), solver);
    write_move(solver.best_move(game.position()), json);
    json.field("advice", nim::hint(game.position(), solver));
    json.field("reason", why.reason).list("columns", why.columns);
}

void write_nim_table(const nim::Deal& deal, nim::Solver& solver, JsonWriter& json) {
    // An empty pile matters only as one of a pair.
    nim::Table table(solver, {solver.theory().partner(0) ? 0U : 1U, deal.largest().largest()});
    json.key("rows").begin_array();
    table.for_each_pile([&](nim::Count pile) {
        json.begin_object().field("pile", pile).field("partner", table.partner(pile));
        json.field("wins", table.lists_pairs() ? std::nullopt : table.row(pile).wins);
        json.field("grundy", table.grundy(pile)).end_object();
    });
    write_wording("whyIncomplete", table.why_incomplete(), page_flags(), json.end_array());
}

void write_nim_review(const nim::Game& game, nim::Solver& solver, JsonWriter& json) {
    const nim::Seat first = game.seat_of_move(0);
    json.field("opening", seat_number(solver.wins(game.start()) ? first : nim::other(first)));
    json.key("turns").begin_array();
    for (const nim::ReviewedTurn& turn : nim::review(game, solver)) {
        json.begin_object().field("favourite", seat_number(turn.favourite)).key("better");
        if (turn.better) {
            write_move(*turn.better, json.begin_object());
            json.field("words", nim::describe_move(turn.before, *turn.better));
            json.list("leaves", turn.before.after(*turn.better).sizes()).end_object();
        } else {
            json.null();
        }
        json.end_object();
    }
    json.end_array();
}

}  // namespace nimwalk::page
