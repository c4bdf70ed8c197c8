#include "walk/solving/flight.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "walk/solving/leap.hpp"

namespace nimwalk::walk {
namespace {

// A bell curve falls below least_flown_chance within this many standard deviations.
constexpr double window_deviations = 12;

// Fewer rounds are quicker to play one by one.
constexpr double fewest_flown_rounds = 256;

constexpr std::size_t longest_flown_round = 20'000;

}  // namespace

std::optional<Flight> Flight::under(const Rules& rules) {
    const Die& die = rules.die();
    if (!can_leap(rules) || rules.again().size() == die.faces().size()) {
        return std::nullopt;
    }
    const auto highest = static_cast<std::size_t>(die.highest());
    // By distance: the chance of rolling from there, and of ending the round there. A 0 that earns
    // another roll changes nothing, so it is left out, and the sum is brought back to 1.
    const bool skips_zero = rules.usual_rounds(0) == 0;
    const auto outcomes =
        static_cast<double>(die.outcomes() - (skips_zero ? die.faces().front().weight : 0));
    std::vector<double> rolling{1};
    std::vector<double> ending;
    for (std::size_t gone = 0; gone < rolling.size(); ++gone) {
        if (rolling[gone] < least_flown_chance) {
            continue;
        }
        if (gone > longest_flown_round) {
            return std::nullopt;
        }
        rolling.resize(gone + highest + 1);
        ending.resize(rolling.size());
        for (auto face = die.faces().begin() + (skips_zero ? 1 : 0); face != die.faces().end();
             ++face) {
            std::vector<double>& sums = rules.usual_rounds(face->value) == 0 ? rolling : ending;
            sums[gone + static_cast<std::size_t>(face->value)] +=
                rolling[gone] * static_cast<double>(face->weight) / outcomes;
        }
    }
    double last_rolls = 0;
    for (const Die::Face& face : die.faces()) {
        last_rolls += die.chance_of(face) * rules.usual_rounds(face.value);
    }
    return Flight({0, std::move(ending)}, 1 / last_rolls);
}

Flight::Flight(CellChances round, double rolls) : round_(std::move(round)), rolls_(rolls) {
    double squares = 0;
    for (std::size_t cells = 0; cells < round_.chances.size(); ++cells) {
        mean_ += round_.chances[cells] * static_cast<double>(cells);
        squares += round_.chances[cells] * static_cast<double>(cells * cells);
    }
    deviation_ = std::sqrt(std::max(squares - mean_ * mean_, 0.0));
}

double Flight::window_after(double cells) const {
    return 2 * window_deviations * deviation_ * std::sqrt(cells / mean_) +
           static_cast<double>(round_.high());
}

// The bell curve only gives a guess. The power itself says whether it fits.
std::optional<Flight::Leg> Flight::within(std::size_t cells) const {
    const auto room = static_cast<double>(cells);
    double rounds = std::min((room - window_after(room) / 2) / mean_, 1e9);
    while (rounds >= fewest_flown_rounds) {
        Leg leg{static_cast<std::uint64_t>(rounds), power(static_cast<std::uint64_t>(rounds))};
        if (leg.distances.high() <= cells) {
            return leg;
        }
        rounds -= 1 + 2 * static_cast<double>(leg.distances.high() - cells) / mean_;
    }
    return std::nullopt;
}

CellChances Flight::power(std::uint64_t rounds) const {
    CellChances power{0, {1}};
    for (int bit = 63 - std::countl_zero(rounds); bit >= 0; --bit) {
        power = power.times(power, least_flown_chance);
        if ((rounds >> bit & 1U) != 0) {
            power = round_.times(power, least_flown_chance);
        }
        // Each squaring would double the drift of the sum away from 1.
        const double total = power.total();
        for (double& chance : power.chances) {
            chance /= total;
        }
    }
    return power;
}

}  // namespace nimwalk::walk
