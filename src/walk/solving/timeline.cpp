#include "walk/solving/timeline.hpp"

#include "walk/solving/passage.hpp"

namespace nimwalk::walk {
namespace {

// Chances that differ by no more than the rounding of so many rounds count as equal. Exact ties
// are common: with the die 0..1, many games have an even chance of ending by some round.
double tie_margin(std::size_t round) {
    return 1 + 2e-16 * static_cast<double>(round + 32);
}

}  // namespace

void Timeline::add(double finished, double walking, double trapped) {
    const std::size_t round = finished_.size();
    finished_.push_back(finished < least_trusted_chance ? 0 : finished);
    unfinished_.push_back(walking + trapped);
    total_ += finished;
    walking_ = walking;
    if (finished_[round] > finished_[likeliest_] * tie_margin(round)) {
        likeliest_ = round;
    }
    if (!last_round_ && walking <= negligible_share * total_) {
        last_round_ = round;
    }
}

std::optional<std::uint64_t> Timeline::mode() const {
    if (finished_.empty() || finished_[likeliest_] == 0 || walking_ > finished_[likeliest_]) {
        return std::nullopt;
    }
    return likeliest_;
}

std::optional<std::uint64_t> Timeline::percentile(double share) const {
    const double left = 1 - share;
    for (std::size_t round = 0; round < size(); ++round) {
        // A sum that only creeps up to the share, as traps can make it, is no tie.
        const bool creeping = finished_[round] < 1e3 * (tie_margin(round) - 1) * left;
        if (unfinished_[round] <=
            (creeping ? left / tie_margin(round) : left * tie_margin(round))) {
            return round;
        }
    }
    return std::nullopt;
}

}  // namespace nimwalk::walk
