// Why a program stopped talking, and the limits that it is held to.
#pragma once

#include <cstddef>

namespace nimwalk::referee {

constexpr std::size_t max_output_mebibytes = 2;     ///< For one run.
constexpr std::size_t max_memory_mebibytes = 1024;  ///< Resident, over all its processes.
constexpr std::size_t max_processes = 64;
constexpr double startup_seconds = 2;       ///< Added to the first reply's timeout.
constexpr double max_timeouts_a_reply = 6;  ///< By the clock, however much the program prints.

enum class Stop {
    waiting,    ///< It awaits input.
    exited,     ///< By its own choice, with any status.
    killed,     ///< By a signal that the referee did not send.
    silent,     ///< It neither printed nor asked within the timeout.
    flooded,    ///< It printed more than the limit.
    bloated,    ///< It used more memory than the limit.
    swarmed,    ///< It started more processes than the limit.
    dawdled,    ///< It kept printing slowly, or was starved of processor time, for too long.
    listening,  ///< It seemed hung, yet read a line: it awaits input in a way that does not show.
};

}  // namespace nimwalk::referee
