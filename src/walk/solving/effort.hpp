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
    /// Receives the listener, how many passages to join between reports to it, and any other
    /// limits.
    Effort(Progress& progress, std::uint64_t report_every,
           std::uint64_t most_joined = max_joined_passages,
           std::uint64_t most_held = max_held_passages)
        : progress_(progress),
          report_every_(report_every),
          most_joined_(most_joined),
          most_held_(most_held) {}

    std::uint64_t most_held() const { return most_held_; }

    /// Notes the share of the work that is done, 0 to 1.
    void set_share(double share) { share_ = share; }

    std::uint64_t spent() const { return spent_; }

    /// Counts passages joined. Throws TooTangled past the limit, or whatever the listener throws.
    void spend(std::uint64_t passages) {
        spent_ += passages;
        if (spent_ > most_joined_) {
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
    std::uint64_t most_joined_;
    std::uint64_t most_held_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_report_ = 0;
    double share_ = 0;
};

}  // namespace nimwalk::walk
