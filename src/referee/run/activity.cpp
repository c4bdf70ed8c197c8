#include "referee/run/activity.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <algorithm>
#include <array>
#include <bit>

#include "referee/run/proc_files.hpp"

namespace nimwalk::referee {
namespace {

/// A system call in which a thread is blocked.
class BlockedCall {
public:
    /// Receives the text of the thread's "syscall" file.
    BlockedCall(pid_t process, const std::string& terminal, std::string_view text)
        : process_(process), terminal_(terminal), number_(take_proc_number(text)) {
        for (std::uint64_t& argument : arguments_) {
            argument = take_proc_number(text);
        }
    }

    Activity activity() const {
        switch (number_) {
            case SYS_read:
            case SYS_readv:
                return is_terminal(arguments_[0]) ? Activity::waiting : Activity::asleep;
#ifdef SYS_poll
            case SYS_poll:
#endif
            case SYS_ppoll:
                return in_poll();
#ifdef SYS_select
            case SYS_select:
#endif
            case SYS_pselect6:
                return in_select();
#ifdef SYS_epoll_wait
            case SYS_epoll_wait:
#endif
            case SYS_epoll_pwait:
                return in_epoll();
            default:
                return Activity::asleep;
        }
    }

private:
    bool is_terminal(std::uint64_t file) const {
        std::array<char, 64> target{};
        const std::string link = fmt::format("/proc/{}/fd/{}", process_, file);
        return readlink(link.c_str(), target.data(), target.size() - 1) > 0 &&
               (target.data() == terminal_ || target.data() == std::string_view("/dev/tty"));
    }

    /// Copies what the call's argument points at. Returns whether that was allowed.
    bool copy_from(std::uint64_t address, void* destination, std::size_t size) const {
        const iovec here{destination, size};
        const iovec there{std::bit_cast<void*>(static_cast<std::uintptr_t>(address)), size};
        return process_vm_readv(process_, &here, 1, &there, 1, 0) >= 0;
    }

    Activity in_poll() const {
        std::array<pollfd, 16> files{};
        const std::size_t count = std::min<std::uint64_t>(arguments_[1], files.size());
        if (!copy_from(arguments_[0], files.data(), count * sizeof(pollfd))) {
            return Activity::unknown;
        }
        const bool awaited = std::any_of(files.begin(), files.end(), [this](const pollfd& file) {
            return (file.events & POLLIN) != 0 && is_terminal(file.fd);
        });
        return awaited ? Activity::waiting : Activity::asleep;
    }

    Activity in_select() const {
        std::uint64_t files = 0;
        if (arguments_[0] > 0 && arguments_[1] != 0 &&
            !copy_from(arguments_[1], &files, sizeof files)) {
            return Activity::unknown;
        }
        for (std::uint64_t file = 0; files != 0; ++file, files >>= 1U) {
            if ((files & 1U) != 0 && is_terminal(file)) {
                return Activity::waiting;
            }
        }
        return Activity::asleep;
    }

    Activity in_epoll() const {
        const ProcFile watched(process_, fmt::format("fdinfo/{}", arguments_[0]).c_str());
        std::string_view rest = watched.text();
        constexpr std::string_view label = "tfd:";
        for (std::size_t at = 0; (at = rest.find(label)) != std::string_view::npos;) {
            rest.remove_prefix(at + label.size());
            if (is_terminal(take_proc_number(rest))) {
                // An event loop keeps listening while a timer delays the computer's move.
                const bool has_timer = static_cast<std::int32_t>(arguments_[3]) >= 0;
                return has_timer ? Activity::unknown : Activity::waiting;
            }
        }
        return Activity::asleep;
    }

    pid_t process_;
    const std::string& terminal_;
    std::uint64_t number_;
    std::array<std::uint64_t, 4> arguments_{};
};

}  // namespace

Activity activity_of(pid_t process, pid_t thread, const std::string& terminal) {
    const ProcFile call(process, fmt::format("task/{}/syscall", thread).c_str());
    if (call.text().starts_with("running")) {
        return Activity::running;
    }
    if (call.text().empty()) {
        const auto status = status_of(thread);
        if (!status || status->dead) {
            return Activity::asleep;
        }
        return status->running ? Activity::running : Activity::unknown;
    }
    if (call.text().starts_with("-1")) {  // Stopped, or in a page fault.
        return Activity::asleep;
    }
    return BlockedCall(process, terminal, call.text()).activity();
}

}  // namespace nimwalk::referee
