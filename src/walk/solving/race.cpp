#include "walk/solving/race.hpp"

#include <algorithm>
#include <cmath>

namespace nimwalk::walk {

Race::Race(const std::vector<Moments>& tokens, Tolerance tolerance)
    : timeline_({tolerance.finished * 2 * static_cast<double>(tokens.size()),
                 tolerance.walking * static_cast<double>(tokens.size())}) {
    for (const Moments& token : tokens) {
        seats_.push_back({token});
    }
}

// A seat has its turn if the seats before it outlast this round, and those after it the last one.
void Race::add(const std::vector<Round>& rounds) {
    double later_before = 1;
    double later_now = 1;
    for (std::size_t index = seats_.size(); index-- > 0;) {
        Seat& seat = seats_[index];
        seat.gets_turn = later_before;
        seat.rivals_out = later_now;
        later_before *= seat.latest.unfinished();
        seat.latest = rounds[index];
        later_now *= seat.latest.unfinished();
    }
    double earlier = 1;
    Round game{.walking = 0, .trapped = 1};
    for (Seat& seat : seats_) {
        seat.gets_turn *= earlier;
        seat.rivals_out *= earlier;
        earlier *= seat.latest.unfinished();
        seat.odds += seat.gets_turn * seat.latest.finished;
        game.finished += seat.gets_turn * seat.latest.finished;
        rolls_ += seat.gets_turn * seat.latest.rolls;
        // Some token is walking and none has finished, with nothing subtracted.
        game.walking = game.walking * seat.latest.unfinished() + game.trapped * seat.latest.walking;
        game.trapped *= seat.latest.trapped;
    }
    if (game.finished > 0) {
        ended_.merge({game.finished, static_cast<double>(timeline_.size()), 0});
    }
    timeline_.add(game);
}

std::optional<std::vector<double>> Race::seat_odds() const {
    std::vector<double> odds;
    odds.reserve(seats_.size());
    for (const Seat& seat : seats_) {
        odds.push_back(std::clamp(seat.odds, 0.0, 1.0));
    }
    return odds_are_settled() ? std::optional(odds) : std::nullopt;
}

Moments Race::moments(const std::string& why_unsettled) const {
    Moments game = seats_.front().token;
    double log_of_no_end = 0;
    for (const Seat& seat : seats_) {
        const Figure<double>& finishing = seat.token.finish_probability;
        if (!finishing.value) {
            game.finish_probability = finishing;
        }
        log_of_no_end += std::log1p(-finishing.value.value_or(0));
    }
    if (game.finish_probability.value) {
        game.finish_probability.value = std::abs(std::expm1(log_of_no_end));
    }
    const auto is_like_first = [&game](const Seat& seat) {
        return seat.token.mean.reason.starts_with("infinite") ==
               game.mean.reason.starts_with("infinite");
    };
    if (moments_are_settled()) {
        game.mean = Figure<double>::of(ended_.mean);
        game.variance = Figure<double>::of(ended_.variance);
    } else if (!std::all_of(seats_.begin(), seats_.end(), is_like_first)) {
        game.mean = game.variance =
            Figure<double>::missing("out of reach: only some seats can be trapped");
    } else if (game.mean.value) {
        game.mean = game.variance = Figure<double>::missing(why_unsettled);
    } else if (game.finish_probability.value > 0 && game.mean.reason.starts_with("infinite")) {
        game.mean = game.variance = Figure<double>::missing("infinite: the game may never end");
    }
    return game;
}

Figure<double> Race::total_rolls(const std::string& why_unsettled) const {
    if (!moments_are_settled()) {
        return moments(why_unsettled).mean;
    }
    return std::isnan(rolls_) ? Figure<double>::missing(why_unsettled) : Figure<double>::of(rolls_);
}

bool Race::is_complete() const {
    return timeline_.is_complete() && odds_are_settled() &&
           (seats_with_moments() < seats_.size() || moments_are_settled());
}

// A seat can still win only if it is walking and no rival has finished.
bool Race::odds_are_settled() const {
    return std::all_of(seats_.begin(), seats_.end(), [](const Seat& seat) {
        return seat.latest.walking * seat.rivals_out <= negligible_share * std::abs(seat.odds);
    });
}

// A token ends the game in a later round at most rivals_out times as often as it ends its own walk
// there. So the tokens' spreads about the game's mean bound all that the variance still lacks.
bool Race::moments_are_settled() const {
    if (!timeline_.last_round() || seats_with_moments() < seats_.size()) {
        return false;
    }
    double lacking = 0;
    for (const Seat& seat : seats_) {
        const double gap = *seat.token.mean.value - ended_.mean;
        if (seat.latest.walking > 0) {
            lacking += seat.rivals_out * (*seat.token.variance.value + gap * gap);
        }
    }
    return lacking <= negligible_share * ended_.variance;
}

std::size_t Race::seats_with_moments() const {
    return std::count_if(seats_.begin(), seats_.end(), [](const Seat& seat) {
        return seat.token.mean.value && seat.token.variance.value;
    });
}

}  // namespace nimwalk::walk
