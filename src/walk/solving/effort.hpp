// Counts the work of solving, to show progress and to give up on a board that is too tangled.
#pragma once

#include <cstdint>

#include "base/progress.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::walk {

/// The most passages that one solving may join, and that it may hold at once.
constexpr std::uint64_t max_joined_passages = 1'000'000'000;
constexpr std::uint64_t max_held_passages = 15'000'000;

/// The board needs more than those limits.
class TooTangled : public Unfinished {
public:
    TooTangled() : Unfinished("the board has too many jumps for this die; use fewer of either") {}
};

class Effort {
public:
    /// Receives the listener, and how many passages to join between reports to it.
    Effort(Progress& progress, std::uint64_t report_every)
        : progress_(progress), report_every_(report_every) {}

    /// Notes the share of the work that is done, 0 to 1.
    void set_share(double share) { share_ = share; }

    std::uint64_t spent() const { return spent_; }

    /// Counts passages joined. Throws TooTangled past the limit, or whatever the listener throws.
    void spend(std::uint64_t passages) {
        spent_ += passages;
        if (spent_ > max_joined_passages) {
            throw TooTangled();
        }
        if (spent_ >= next_report_) {
            next_report_ = spent_ + report_every_;
            progress_.report("Solving", share_);
        }
    }

private:
    Progress& progress_;
    std::uint64_t report_every_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_report_ = 0;
    double share_ = 0;
};

}  // namespace nimwalk::walk
