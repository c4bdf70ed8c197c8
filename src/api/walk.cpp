#include "nimwalk/walk.hpp"

#include <cstdlib>

#include "base/random.hpp"
#include "walk/exact/fractions.hpp"
#include "walk/play/playout.hpp"
#include "walk/settings/rule_text.hpp"
#include "walk/solving/solution.hpp"

namespace nimwalk {
namespace {

walk::Rules rules_from(const Walk::Settings& settings,
                       const std::map<std::string, std::string>& house_rules) {
    const auto given = [](const std::string& value) {
        return value.empty() ? std::nullopt : std::optional(value);
    };
    return walk::parse_rules({.board = given(settings.board),
                              .length = given(settings.length),
                              .start = given(settings.start),
                              .die = given(settings.die),
                              .overshoot = given(settings.overshoot),
                              .players = given(settings.players),
                              .jump = settings.jumps,
                              .again = given(settings.again),
                              .wait = settings.waits,
                              .house_rules = house_rules});
}

Walk::Solution figures_of(const walk::Solution& solved, const walk::Duration& duration) {
    return {duration.moments.finish_probability.value,
            duration.moments.mean.value,
            duration.moments.variance.value,
            solved.shortest.value,
            duration.mode.value,
            duration.median.value,
            duration.distribution.value.value_or(walk::Distribution()).chances,
            solved.seat_odds.value.value_or(std::vector<double>())};
}

}  // namespace

struct Walk::Engine {
    walk::Rules rules;
};

Walk::Walk() : Walk(Settings()) {}

Walk::Walk(const Settings& settings) : Walk(settings, {}) {}

Walk::Walk(const Settings& settings, const std::map<std::string, std::string>& house_rules)
    : engine_(std::make_shared<Engine>(Engine{rules_from(settings, house_rules)})) {}

std::uint64_t Walk::land(std::uint64_t from, std::uint32_t roll) const {
    if (from >= engine_->rules.board().length()) {
        throw Refusal("A token can only roll from a cell before the last.");
    }
    return engine_->rules.step(from, roll).to;
}

Walk::Game Walk::play(std::uint64_t seed) const {
    Random random(seed);
    const walk::Game played = walk::Playout(engine_->rules).by_chance(random);
    Game game{{}, played.winner()};
    walk::Game replay(engine_->rules);
    for (const walk::Roll roll : played.rolls()) {
        const unsigned seat = replay.seat_to_move();
        const walk::Step step = replay.play(roll);
        game.steps.push_back({seat, static_cast<std::uint32_t>(std::abs(roll)), step.from, step.to,
                              roll < 0, step.rounds()});
    }
    return game;
}

Walk::Solution Walk::solve() const {
    const walk::Solution solved = walk::solve(engine_->rules);
    return figures_of(solved, solved.token);
}

Walk::Solution Walk::solve_game() const {
    const walk::Solution solved = walk::solve(engine_->rules);
    return figures_of(solved, solved.game);
}

Walk::Fractions Walk::solve_exactly() const {
    const walk::Fractions fractions = walk::find_fractions(engine_->rules);
    return {fractions.finish_probability, fractions.mean, fractions.variance};
}

}  // namespace nimwalk
