// Tells a thread that awaits input in poll(), select() or epoll from one that merely sleeps. A
// plain read() shows at the terminal itself; these calls show only in /proc.
#pragma once

#include <sys/types.h>

#include <string>

namespace nimwalk::referee {

/// What a thread is doing. For a whole program, the greatest among its threads.
enum class Activity {
    asleep,   ///< Blocked on something other than the terminal.
    unknown,  ///< /proc does not say, or it awaits both the terminal and a timer.
    waiting,  ///< Blocked until something is typed.
    running,
};

/// Receives a process, one of its threads, and the device of the terminal.
Activity activity_of(pid_t process, pid_t thread, const std::string& terminal);

}  // namespace nimwalk::referee
