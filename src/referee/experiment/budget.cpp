#include "referee/experiment/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "base/random.hpp"

namespace nimwalk::referee {

Budget::Budget(const Plan& plan, Progress& progress, std::size_t patience)
    : plan_(plan),
      progress_(progress),
      patience_(patience),
      runner_(plan.runner ? plan.runner : std::make_shared<Runner>(plan.launch, plan.timeout)),
      luck_state_(~plan.seed) {}

Luck Budget::fresh_luck() const {
    return {static_cast<std::uint32_t>(split_mix(luck_state_))};
}

double Budget::allowed_seconds() const {
    return std::max({least_budget_seconds,
                     (repeats() ? budget_seconds_a_hosted_game : budget_seconds_a_game) *
                         static_cast<double>(plan_.games),
                     plan_.timeout * max_timeouts_a_reply * max_hangs});
}

bool Budget::may_go_on() const {
    return hangs_ < max_hangs && kept_bytes_ < max_kept_mebibytes << 20U && !is_out_of_time();
}

void Budget::wait_for_next_second() const {
    for (const std::time_t second = std::time(nullptr);
         !repeats() && std::time(nullptr) == second;) {
        heartbeat();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

void Budget::prepare_run(std::size_t games_played) {
    constexpr std::size_t fewest_repeats = 8;
    share_ = std::min(1.0, static_cast<double>(games_played) / static_cast<double>(plan_.games));
    if (repeats() || repeats_ < std::max(fewest_repeats, plan_.games / max_clock_waits) ||
        waits_ == max_clock_waits || vain_waits_ == patience_) {
        return;
    }
    wait_for_next_second();
    ++waits_;
    ++vain_waits_;
    repeats_ = 0;
}

void Budget::record(const Transcript& run, std::string_view chance_part) {
    kept_bytes_ += run.text.size();
    // A virtual machine stops by itself when its memory is full, but takes as long to get there.
    const bool is_bloated =
        run.view(run.last_reply()).find("OutOfMemoryError") != std::string::npos;
    if ((run.had_to_be_stopped() || is_bloated) && !run.sent_bad_input) {
        ++hangs_;
    }
    if (chance_part != repeated_) {
        repeated_ = chance_part;
        repeats_ = 0;
        vain_waits_ = 0;
    }
    ++repeats_;
}

void Budget::explain(Report& report) const {
    if (report.games >= plan_.games) {
        return;
    }
    if (hangs_ >= max_hangs) {
        report.notes.push_back(
            fmt::format("The referee gave up after {} runs had to be stopped.", max_hangs));
    } else if (is_out_of_time()) {
        report.notes.push_back(
            fmt::format("The referee stopped after {:.0f} seconds.", allowed_seconds()));
    } else if (!may_go_on()) {
        report.notes.push_back(
            fmt::format("The referee stopped after {} MiB of output.", max_kept_mebibytes));
    }
}

}  // namespace nimwalk::referee
