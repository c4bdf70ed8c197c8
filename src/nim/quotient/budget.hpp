// Many games have no finite quotient, so the work of looking for one is bounded. It is counted
// rather than timed, so that an answer never depends on the machine.
#pragma once

#include <cstdint>
#include <exception>

#include "base/progress.hpp"

namespace nimwalk::nim {

constexpr std::uint64_t max_quotient_work = 300'000'000;
constexpr std::size_t max_quotient_size = 1024;

/// The next pile's quotient is past those limits.
class QuotientOutOfReach : public std::exception {};

class Budget {
public:
    explicit Budget(Progress& progress) : progress_(progress) {}

    /// Counts steps of about one look-up. Throws QuotientOutOfReach, or what the listener throws.
    void spend(std::uint64_t steps) {
        constexpr std::uint64_t steps_between_reports = 1'000'000;
        spent_ += steps;
        if (spent_ > max_quotient_work) {
            throw QuotientOutOfReach();
        }
        if (spent_ >= next_report_) {
            next_report_ = spent_ + steps_between_reports;
            progress_.report("Working out the quotient",
                             static_cast<double>(spent_) / max_quotient_work);
        }
    }

private:
    Progress& progress_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_report_ = 0;
};

}  // namespace nimwalk::nim
