#include "referee/run/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace nimwalk::referee {
namespace {

std::string order_for(const Entry& entry, const Luck& luck) {
    std::string order = fmt::format("{}\t", luck.seed);
    std::size_t steered = 0;
    for (const auto& [place, value] : luck.steered) {
        if (place < max_draws_a_run && ++steered <= max_steered_draws) {
            order += fmt::format("{} {} ", place, std::min(value, Luck::greatest));
        }
    }
    return entry.empty() ? order : fmt::format("{}\t{}", order, fmt::join(entry, "\t"));
}

void keep_only_start(Reply& reply) {
    constexpr std::size_t kept = 32'768;
    if (reply.text.size() > kept) {
        const std::size_t line = reply.text.rfind('\n', kept);
        reply.text.resize(line == std::string::npos ? kept : line + 1);
    }
    std::erase_if(reply.draws, [&reply](const Draw& draw) { return draw.at > reply.text.size(); });
}

}  // namespace

std::pair<Reply, bool> Runner::replay(const Entry& entry, const Script& script,
                                      const std::function<void()>& heartbeat, const Show& show) {
    is_replaying_ = true;
    Script again{script.luck};
    Reply reply;
    {
        Run run(*this, entry, again, heartbeat);
        for (auto line = script.lines.begin();; ++line) {
            reply = run.listen();
            if (show) {
                show(reply.text, false);
            }
            if (line == script.lines.end() || reply.stop != Stop::waiting) {
                break;
            }
            run.type(*line);
            if (show) {
                show(line->value_or("^D"), true);
            }
        }
    }
    is_replaying_ = false;
    return {reply, again.digest == script.digest};
}

std::unique_ptr<Session> Runner::session_for(const Entry& entry, const Luck& luck,
                                             const std::function<void()>& heartbeat) {
    if (const auto run = std::exchange(to_repeat_, std::nullopt);
        run && !replay(run->first, run->second, heartbeat).second) {
        throw Unrepeatable();
    }
    std::unique_ptr<Session> session;
    for (; !session && !idle_.empty(); idle_.pop_back()) {
        if (idle_.back().host->make_ready(idle_.back().is_mid_run, heartbeat)) {
            session = std::move(idle_.back().host);
        }
    }
    if (!session) {
        session = std::make_unique<Session>(launch_, timeout_, heartbeat);
    }
    if (launch_.is_host) {
        session->say(order_for(entry, luck));
    }
    return session;
}

void Runner::note_seed(std::uint32_t luck, std::uint64_t own_seed) {
    first_seed_ = first_seed_.value_or(std::pair(luck, own_seed));
    has_other_luck_ = has_other_luck_ || first_seed_->first != luck;
    has_other_seed_ = has_other_seed_ || first_seed_->second != own_seed;
}

void confirm(const Launch& host, double timeout, const Entry& entry, const Script& script,
             const std::function<void()>& heartbeat) {
    if (!Runner(host, timeout).replay(entry, script, heartbeat).second) {
        throw Unrepeatable();
    }
}

Run::Run(Runner& runner, Entry entry, Script& script, const std::function<void()>& heartbeat)
    : runner_(runner),
      entry_(std::move(entry)),
      script_(script),
      session_(runner.session_for(entry_, script.luck, heartbeat)) {}

Run::~Run() {
    if (!runner_.repeats() || state_ == State::working) {
        return;
    }
    if (state_ != State::lost) {
        runner_.idle_.push_back({std::move(session_), state_ == State::waiting});
        if (!runner_.is_replaying_ && std::has_single_bit(++runner_.runs_)) {
            runner_.to_repeat_.emplace(std::move(entry_), script_);
        }
    }
}

Reply Run::listen() {
    Reply reply = session_->listen();
    std::move(unheard_.begin(), unheard_.end(), std::back_inserter(script_.lines));
    unheard_.clear();
    if (reply.is_unhostable) {
        throw Unrepeatable();
    }
    const bool has_ended = reply.stop == Stop::exited || reply.stop == Stop::killed;
    if (has_ended || reply.stop == Stop::waiting) {
        script_.digest = digest_after(digest_after(script_.digest, reply.text),
                                      fmt::format("{} {}", has_ended, reply.code));
        state_ = !has_ended ? State::waiting : reply.frees_host ? State::ended : State::lost;
    } else {
        // How far it got before it met a limit depends on the machine.
        keep_only_start(reply);
        script_.digest = digest_after(script_.digest, "stopped");
        state_ = State::lost;
    }
    if (reply.own_seed && !std::exchange(has_seeded_, true)) {
        runner_.note_seed(script_.luck.seed, *reply.own_seed);
    }
    return reply;
}

void Run::type(const std::optional<std::string>& line) {
    line ? session_->say(*line) : session_->end_input();
    unheard_.push_back(line);
    state_ = State::working;
}

}  // namespace nimwalk::referee
