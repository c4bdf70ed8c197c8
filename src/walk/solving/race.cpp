#include "walk/solving/race.hpp"

#include <algorithm>
#include <cmath>

namespace nimwalk::walk {

void Race::add(double finished, double walking, double trapped) {
    const double before = unfinished_;
    walking_ = walking;
    unfinished_ = walking + trapped;
    // A seat wins now if the seats before it outlast this round, and those after it the last one.
    double wins = finished;
    double all_trapped = trapped;
    double some_walking = walking;  // unfinished^n - trapped^n, with nothing subtracted.
    rivals_out_ = 1;
    for (std::size_t rival = 1; rival < seat_odds_.size(); ++rival) {
        wins *= before;
        rivals_out_ *= unfinished_;
        some_walking = some_walking * unfinished_ + all_trapped * walking;
        all_trapped *= trapped;
    }
    double ends = 0;
    for (double& odds : seat_odds_) {
        odds += wins;
        ends += wins;
        wins *= before > 0 ? unfinished_ / before : 0;
    }
    if (ends > 0) {
        ended_.merge({ends, static_cast<double>(timeline_.size()), 0});
    }
    timeline_.add(ends, some_walking, all_trapped);
}

std::optional<std::vector<double>> Race::seat_odds() const {
    return odds_are_settled() ? std::optional(seat_odds_) : std::nullopt;
}

Moments Race::moments(const std::string& why_unsettled) const {
    Moments game = token_;
    if (std::optional<double>& finishing = game.finish_probability.value) {
        const auto seats = static_cast<double>(seat_odds_.size());
        finishing = std::abs(std::expm1(seats * std::log1p(-*finishing)));
    }
    if (moments_are_settled()) {
        game.mean = Figure<double>::of(ended_.mean);
        game.variance = Figure<double>::of(ended_.variance);
    } else if (token_.mean.value) {
        game.mean = game.variance = Figure<double>::missing(why_unsettled);
    }
    return game;
}

bool Race::is_complete() const {
    return timeline_.is_complete() && odds_are_settled() &&
           (!token_.variance.value || moments_are_settled());
}

// A seat can still win only if it is walking and no rival has finished.
bool Race::odds_are_settled() const {
    return walking_ * rivals_out_ <=
           negligible_share * *std::min_element(seat_odds_.begin(), seat_odds_.end());
}

// A later round ends the game at most seats * rivals_out_ times as often as it ends one token's
// walk. So that token's spread about the game's mean bounds all that the variance still lacks.
bool Race::moments_are_settled() const {
    if (!token_.mean.value || !token_.variance.value || !timeline_.last_round()) {
        return false;
    }
    const double gap = *token_.mean.value - ended_.mean;
    const double lacking =
        static_cast<double>(seat_odds_.size()) * rivals_out_ * (*token_.variance.value + gap * gap);
    return lacking <= negligible_share * ended_.variance;
}

}  // namespace nimwalk::walk
