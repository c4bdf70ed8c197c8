// All the runs of one program. It decides when to stop trying, and deals each run its luck. Where
// the clock is not ours, it spaces out the runs of a program that repeats itself within a second.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "base/progress.hpp"
#include "referee/report/report.hpp"
#include "referee/run/runner.hpp"
#include "referee/text/transcript.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_games = 10'000;
constexpr double max_timeout_seconds = 600;
constexpr std::size_t max_hangs = 3;
constexpr std::size_t max_kept_mebibytes = 64;  ///< Of transcripts, for one program.
constexpr double least_budget_seconds = 120;
constexpr double budget_seconds_a_game = 2;
constexpr double budget_seconds_a_hosted_game = 0.3;
constexpr std::size_t usual_games = 100;
constexpr std::size_t usual_hosted_games = 1'000;
constexpr std::size_t max_clock_waits = 8;

/// How one program is to be graded.
struct Plan {
    Launch launch;
    std::size_t games = usual_games;  ///< 1 to max_games.
    std::uint64_t seed = 0;           ///< Of the referee's own choices, and of each run's luck.
    double timeout = 5;              ///< Seconds for one reply: above 0, up to max_timeout_seconds.
    std::shared_ptr<Runner> runner;  ///< If given, it takes the place of the launch.
    Entry entry;
};

class Budget {
public:
    /// Receives how many waits for the clock may change nothing before it gives them up.
    Budget(const Plan& plan, Progress& progress, std::size_t patience);

    const Plan& plan() const { return plan_; }
    Runner& runner() const { return *runner_; }

    /// Returns whether a run can be made again from its luck, and so be rewound or steered.
    bool repeats() const { return runner_->repeats(); }

    /// Returns luck that no run has had yet.
    Luck fresh_luck() const;

    /// Returns whether another run is worth making.
    bool may_go_on() const;

    /// Returns whether even the run in hand must be given up.
    bool is_long_overdue() const { return seconds() > 1.5 * allowed_seconds(); }

    /// Receives the games played so far, for the progress report. Waits for the next second of the
    /// clock if the program keeps repeating itself.
    void prepare_run(std::size_t games_played);

    /// Returns whether the program has been seen to repeat itself from one run to the next.
    bool is_repetitive() const { return waits_ > 0; }

    /// Returns at once if the clock is ours, since each run then has a time of its own.
    void wait_for_next_second() const;

    /// Receives a finished run, and the part of it that chance alone decided.
    void record(const Transcript& run, std::string_view chance_part);

    /// Reports progress, which may throw to stop the grading.
    void heartbeat() const { progress_.report("Playing", share_); }

    /// Adds why the budget was cut short, if it was.
    void explain(Report& report) const;

private:
    using Clock = std::chrono::steady_clock;

    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    double allowed_seconds() const;
    bool is_out_of_time() const { return seconds() > allowed_seconds(); }

    const Plan& plan_;
    Progress& progress_;
    std::size_t patience_;
    std::shared_ptr<Runner> runner_;
    mutable std::uint64_t luck_state_;
    Clock::time_point start_ = Clock::now();
    double share_ = 0;
    std::size_t hangs_ = 0;
    std::size_t kept_bytes_ = 0;
    std::string repeated_;     ///< The chance part of the last run.
    std::size_t repeats_ = 0;  ///< Runs in a row that had it, since the last wait.
    std::size_t waits_ = 0;
    std::size_t vain_waits_ = 0;  ///< Since the program last did something new.
};

}  // namespace nimwalk::referee
