// Starts the runs of one program: each in a process of its own, or, where we built it, in a host
// that makes every run follow from its script.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/run/session.hpp"

namespace nimwalk::referee {

/// A run came out otherwise the second time, so the program has chance that its host does not own.
class Unrepeatable : public std::exception {};

/// Words that have a host start something other than the program's own main. None holds a tab.
using Entry = std::vector<std::string>;

class Runner {
public:
    /// Receives a program or its host, and the seconds allowed for a reply. It starts nothing yet.
    Runner(Launch launch, double timeout) : launch_(std::move(launch)), timeout_(timeout) {}

    /// Returns whether the same luck and the same lines give the same run.
    bool repeats() const { return launch_.is_host; }

    double timeout() const { return timeout_; }

    /// Returns whether runs with different luck have all chosen one seed, which the host varied.
    bool has_constant_seed() const { return has_other_luck_ && !has_other_seed_; }

    /// Receives what a terminal shows: the output, or else a line that was typed.
    using Show = std::function<void(std::string_view text, bool is_typed)>;

    /// Plays a script for as long as the program asks for its lines. Returns the last reply, and
    /// whether the run was the same as before. Throws as Run does.
    std::pair<Reply, bool> replay(const Entry& entry, const Script& script,
                                  const std::function<void()>& heartbeat,
                                  const Show& show = nullptr);

private:
    friend class Run;

    struct Idle {
        std::unique_ptr<Session> host;
        bool is_mid_run = false;
    };

    std::unique_ptr<Session> session_for(const Entry& entry, const Luck& luck,
                                         const std::function<void()>& heartbeat);
    void note_seed(std::uint32_t luck, std::uint64_t own_seed);

    Launch launch_;
    double timeout_;
    std::vector<Idle> idle_;
    std::size_t runs_ = 0;
    bool is_replaying_ = false;
    std::optional<std::pair<Entry, Script>> to_repeat_;
    std::optional<std::pair<std::uint32_t, std::uint64_t>> first_seed_;  ///< Ours, and its own.
    bool has_other_luck_ = false;
    bool has_other_seed_ = false;
};

/// Plays a script in a host that has made no other run. Throws Unrepeatable if it goes otherwise.
void confirm(const Launch& host, double timeout, const Entry& entry, const Script& script,
             const std::function<void()>& heartbeat);

/// One run. Several of one runner may be open at once, though each then needs a host of its own.
class Run {
public:
    /// Starts the program with the script's luck, and writes the rest of the script as it goes.
    /// Receives a function to call many times a second, which may throw to end the run. Throws as
    /// Keeper does; or Unrepeatable, since now and then it first plays an earlier run again.
    Run(Runner& runner, Entry entry, Script& script, const std::function<void()>& heartbeat);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// Returns what the program prints until it waits, ends or passes a limit. Of a reply that had
    /// to be stopped, only the start is kept. Throws Unrepeatable if the host cannot follow it.
    Reply listen();

    /// Types a line, or else the end of input.
    void type(const std::optional<std::string>& line);

private:
    enum class State { working, waiting, ended, lost };

    Runner& runner_;
    Entry entry_;
    Script& script_;
    std::unique_ptr<Session> session_;
    State state_ = State::working;
    std::vector<std::optional<std::string>> unheard_;  ///< Lines whose reply is still to come.
    bool has_seeded_ = false;
};

}  // namespace nimwalk::referee
