// One run of another program, as a conversation: listen until it waits, then say one line.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "referee/run/census.hpp"
#include "referee/run/keeper.hpp"
#include "referee/run/notices.hpp"
#include "referee/run/terminal.hpp"

namespace nimwalk::referee {

class Session {
public:
    /// Starts the program. Receives the seconds allowed for a reply, and a function to call many
    /// times a second, which may throw to end the session. Throws as Keeper does.
    Session(const Launch& launch, double timeout, std::function<void()> heartbeat);

    /// Returns what the program prints until it waits, ends or passes a limit.
    Reply listen();

    /// Types a line.
    void say(std::string_view line);

    /// Types the end of input, as Ctrl-D does.
    void end_input() const { terminal_.type("\x04"); }

    /// For a host, after a run that has ended or awaits input. Receives the next run's heartbeat.
    /// Returns whether the host can take another order.
    bool make_ready(bool is_mid_run, std::function<void()> heartbeat);

private:
    using Clock = std::chrono::steady_clock;
    struct Wait;

    bool collect(Wait& wait);
    bool plainly_waits(const Wait& wait);
    std::optional<Stop> examine(Wait& wait);
    bool seems_to_wait(Wait& wait, Activity activity) const;
    Stop nudge() const;
    void sleep_until_news(double seconds) const;

    Terminal terminal_;
    Keeper keeper_;
    std::size_t wrappers_;  ///< Processes that confine the program, and never speak.
    std::string folder_;
    bool is_host_;
    double timeout_;
    std::function<void()> heartbeat_;
    std::optional<Census> census_;                 ///< The latest; none before the first.
    Clock::time_point last_count_ = Clock::now();  ///< Of a host's processes, between runs.
    std::string unsifted_;     ///< A host's output that may end in part of a notice.
    std::size_t printed_ = 0;  ///< Bytes, over the whole run.
    bool first_reply_ = true;
    std::string echo_;  ///< What the program may print back of the last line; often empty.
};

}  // namespace nimwalk::referee
