// One look at all of a program's processes, wrapper scripts and their children included.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "referee/run/activity.hpp"

namespace nimwalk::referee {

class Census {
public:
    /// Counts the descendants of a process, without the process itself.
    explicit Census(pid_t ancestor);

    /// Returns how many are alive: 0 if /proc gives no answer.
    std::size_t processes() const { return members_.size(); }
    std::uint64_t resident_bytes() const { return resident_bytes_; }
    double cpu_seconds() const { return cpu_seconds_; }

    /// Looks again at the same processes. Returns whether the first thread of any is running.
    bool any_process_runs() const;

    /// Looks at every thread. Receives the device of the program's terminal.
    Activity activity(const std::string& terminal) const;

private:
    std::vector<pid_t> members_;
    std::uint64_t resident_bytes_ = 0;
    double cpu_seconds_ = 0;
};

}  // namespace nimwalk::referee
