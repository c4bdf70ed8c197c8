#include "referee/run/session.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

constexpr double shortest_nap = 100e-6;
constexpr double longest_nap = 0.01;
constexpr double longest_between_looks = 0.025;

/// How long a program must be quiet to count as waiting, where only its silence says so.
constexpr double quiet_beside_busy_child = 0.05;
constexpr double quiet_after_question = 0.15;
constexpr double quiet_after_statement = 1.5;

bool ends_like_question(std::string_view text) {
    const std::string_view words = trim(text);
    return !words.empty() && (std::string_view("?:>)").find(words.back()) != std::string::npos ||
                              (text.back() == ' ' && words.back() != '.'));
}

/// A trace may name a file by its whole path, which differs from one grading to the next.
void forget_folder(std::string& text, const std::string& folder) {
    if (!folder.starts_with('/') || text.find(folder) == std::string::npos) {
        return;
    }
    std::string rest;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(folder, from)) != std::string::npos;) {
        rest.append(text, from, at - from).append(".");
        from = at + folder.size();
    }
    text = rest.append(text, from);
}

}  // namespace

/// The state of one call of listen(). Times are in seconds since the call.
struct Session::Wait {
    Reply reply;
    Clock::time_point start = Clock::now();
    double now = 0;
    double last_output = 0;
    double last_look = 0;
    double last_running = 0;
    double charged = 0;          ///< The program's own time since it last printed.
    std::optional<Stop> notice;  ///< Why a host says that the program stopped.
    bool seen_waiting = false;   ///< At the last look, with nothing printed since.
};

Session::Session(const Launch& launch, double timeout, std::function<void()> heartbeat)
    : keeper_(launch, terminal_.path()),
      wrappers_(launch.confinement == Confinement::bubblewrap ? 2 : 0),
      folder_(launch.folder),
      is_host_(launch.is_host),
      timeout_(timeout),
      heartbeat_(std::move(heartbeat)) {}

void Session::say(std::string_view line) {
    echo_ = terminal_.is_raw() ? line : "";
    terminal_.type(std::string(line) + '\n');
}

bool Session::make_ready(bool is_mid_run, std::function<void()> heartbeat) {
    heartbeat_ = std::move(heartbeat);
    if (is_mid_run) {
        say(leave_line);
        if (!listen().frees_host) {
            return false;
        }
    }
    terminal_.reset();
    printed_ = 0;
    first_reply_ = true;
    // Runs too brief to be examined must not pile up what they leave behind.
    if (Clock::now() - last_count_ > std::chrono::duration<double>(longest_between_looks)) {
        last_count_ = Clock::now();
        const Census left(keeper_.id());
        if (left.processes() > 1 + wrappers_ ||
            left.resident_bytes() > (max_memory_mebibytes << 20U) / 2) {
            return false;
        }
    }
    return unsifted_.empty() && !keeper_.ending();
}

Reply Session::listen() {
    Wait wait;
    std::optional<Stop> stop;
    while (!stop) {
        heartbeat_();
        sleep_until_news(std::clamp((wait.now - wait.last_output) / 4,
                                    is_host_ ? longest_nap : shortest_nap, longest_nap));
        wait.now = std::chrono::duration<double>(Clock::now() - wait.start).count();
        const std::optional<int> ending = keeper_.ending();
        collect(wait);
        if (printed_ > max_output_mebibytes << 20U) {
            stop = Stop::flooded;
        } else if (wait.notice) {
            stop = wait.notice;
        } else if (ending) {
            stop = WIFEXITED(*ending) ? Stop::exited : Stop::killed;
            wait.reply.code = WIFEXITED(*ending) ? WEXITSTATUS(*ending) : WTERMSIG(*ending);
        } else if (!is_host_ && plainly_waits(wait)) {
            stop = Stop::waiting;
        } else {
            stop = examine(wait);
        }
    }
    if (!wait.notice) {
        collect(wait);
        if (wait.notice && stop != Stop::flooded) {
            stop = wait.notice;
        }
    }
    if (!echo_.empty() && wait.reply.text.starts_with(echo_) &&
        wait.reply.text.find_first_of("\r\n") == echo_.size()) {
        wait.reply.text.erase(0, wait.reply.text.find('\n') + 1);
    }
    forget_folder(wait.reply.text, folder_);
    first_reply_ = false;
    wait.reply.stop = *stop;
    return std::move(wait.reply);
}

bool Session::collect(Wait& wait) {
    std::string& text = is_host_ ? unsifted_ : wait.reply.text;
    const std::size_t before = text.size();
    const std::size_t allowed = (max_output_mebibytes << 20U) + 1;
    if (printed_ >= allowed || !terminal_.read(text, before + allowed - printed_)) {
        return false;
    }
    printed_ += text.size() - before;
    const std::size_t heard = wait.reply.text.size();
    if (is_host_) {
        wait.notice = sift_notices(unsifted_, wait.reply);
    }
    if (!is_host_ || wait.reply.text.size() > heard) {
        wait.last_output = wait.now;
        wait.charged = 0;
    }
    wait.seen_waiting = false;
    return true;
}

/// The usual case: the program has printed something, and is now inside a read.
bool Session::plainly_waits(const Wait& wait) {
    // Until it prints, the reader that we see may be the one that took the last line.
    if (wait.reply.text.size() <= echo_.size() + (echo_.empty() ? 0 : 2) ||
        terminal_.has_unread_input() || !terminal_.has_reader()) {
        return false;
    }
    if (first_reply_) {
        census_.emplace(keeper_.id());
    }
    // In a pipeline, one process may be reading while another still has words to pass on.
    return !census_ || census_->processes() <= 1 + wrappers_ ||
           (census_->activity(terminal_.path()) != Activity::running &&
            !census_->any_process_runs());
}

/// Takes a closer look, at growing intervals. Returns why to stop listening, if there is cause.
std::optional<Stop> Session::examine(Wait& wait) {
    const double interval = wait.now - wait.last_look;
    if (interval < std::clamp(wait.now / 2, is_host_ ? longest_between_looks : 3 * shortest_nap,
                              longest_between_looks)) {
        return std::nullopt;
    }
    wait.last_look = wait.now;
    const double cpu_before = census_ ? census_->cpu_seconds() : 0;
    census_.emplace(keeper_.id());
    if (census_->resident_bytes() > max_memory_mebibytes << 20U) {
        return Stop::bloated;
    }
    if (census_->processes() > max_processes) {
        return Stop::swarmed;
    }
    const Activity activity = census_->activity(terminal_.path());
    if (seems_to_wait(wait, activity) && !collect(wait)) {
        return Stop::waiting;
    }
    if (wait.notice) {
        return wait.notice;
    }
    // Time spent in the queue for a processor is the machine's, not the program's.
    const double worked = std::clamp(census_->cpu_seconds() - cpu_before, 0.0, interval);
    wait.charged += activity == Activity::running ? worked : std::min(interval, 0.1);
    const double allowed = timeout_ + (first_reply_ ? startup_seconds : 0);
    if (wait.charged > allowed) {
        return nudge();
    }
    return wait.now > allowed * max_timeouts_a_reply ? std::optional(Stop::dawdled) : std::nullopt;
}

bool Session::seems_to_wait(Wait& wait, Activity activity) const {
    const bool seen_before = std::exchange(wait.seen_waiting, false);
    if (activity == Activity::running) {
        wait.last_running = wait.now;
    }
    if (terminal_.has_unread_input()) {
        return false;
    }
    const bool reading = terminal_.has_reader();
    if (activity == Activity::running) {
        wait.seen_waiting =
            !is_host_ && reading && wait.now - wait.last_output > quiet_beside_busy_child;
    } else if (activity == Activity::waiting || reading) {
        wait.seen_waiting = true;
    } else if (activity == Activity::unknown) {
        const double needed =
            ends_like_question(wait.reply.text) ? quiet_after_question : quiet_after_statement;
        wait.seen_waiting = wait.now - std::max(wait.last_output, wait.last_running) >
                            std::min(needed, timeout_ / 2);
    }
    // Threads are looked at one by one, so a single look can miss work passed between them.
    return seen_before && wait.seen_waiting;
}

/// A program that asks again and again whether a key has come looks hung until one does.
Stop Session::nudge() const {
    if (terminal_.has_unread_input()) {
        return Stop::silent;
    }
    terminal_.type("\n");
    std::this_thread::sleep_for(std::chrono::duration<double>(quiet_after_question));
    return terminal_.has_unread_input() ? Stop::silent : Stop::listening;
}

void Session::sleep_until_news(double seconds) const {
    std::array<pollfd, 2> files{
        {{terminal_.output_file(), POLLIN, 0}, {keeper_.ending_file(), POLLIN, 0}}};
    const timespec nap{0, static_cast<long>(seconds * 1e9)};
    ppoll(files.data(), files.size(), &nap, nullptr);
}

}  // namespace nimwalk::referee
