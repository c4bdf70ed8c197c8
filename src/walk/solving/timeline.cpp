#include "walk/solving/timeline.hpp"

#include <algorithm>

#include "walk/solving/passage.hpp"

namespace nimwalk::walk {
namespace {

// Chances that differ by no more than the rounding of so many rounds count as equal. Exact ties
// are common: with the die 0..1, many games have an even chance of ending by some round.
double tie_margin(std::size_t round) {
    return 1 + 2e-16 * static_cast<double>(round + 32);
}

}  // namespace

void Timeline::add(const Round& round) {
    const double finished =
        round.finished < least_trusted_chance + tolerance_.finished ? 0 : round.finished;
    if (size_ <= max_listed_rounds) {
        finished_.push_back(finished);
        unfinished_.push_back(round.unfinished());
    }
    total_ += round.finished;
    runner_up_ = std::max(runner_up_, std::min(finished, highest_));
    if (finished > highest_ * tie_margin(size_)) {
        likeliest_ = size_;
        highest_ = finished;
    }
    if (!last_round_ && round.walking <= negligible_share * total_) {
        last_round_ = size_;
    }
    note_percentiles(round);
    latest_ = round;
    ++size_;
}

std::optional<Timeline::Finding> Timeline::mode() const {
    if (highest_ == 0 || latest_.walking > highest_) {
        return std::nullopt;
    }
    return Finding{likeliest_, highest_ - runner_up_ >= 2 * tolerance_.finished};
}

// With any tolerance, a round is found once the share may have been reached, and is sure if it
// must.
void Timeline::note_percentiles(const Round& round) {
    const double margin = tolerance_.walking > 0 ? 1 : tie_margin(size_);
    for (auto& [percent, finding] : percentiles_) {
        if (finding) {
            continue;
        }
        const double left = 1 - percent / 100.0;
        // A sum that only creeps up to the share, as traps can make it, is no tie.
        const bool creeping = round.finished < 1e3 * (margin - 1) * left;
        const double most = creeping ? left / margin : left * margin;
        if (round.unfinished() <= most + tolerance_.walking) {
            finding = {size_, round.unfinished() <= most - tolerance_.walking};
        }
    }
}

}  // namespace nimwalk::walk
