// Reads Linux's /proc. Nothing here allocates, so it is safe in a forked copy of a threaded
// process.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "referee/run/descriptor.hpp"

namespace nimwalk::referee {

/// The first bytes of one file below /proc/ID.
class ProcFile {
public:
    ProcFile(pid_t id, const char* name);

    /// Returns the text, which is empty if the file could not be read.
    std::string_view text() const { return {bytes_.data(), size_}; }

private:
    std::array<char, 2048> bytes_{};
    std::size_t size_ = 0;
};

/// The entries of a folder whose names are numbers: the processes, or one's threads.
class IdListing {
public:
    explicit IdListing(const char* folder);

    /// Returns the next number, or nothing at the end.
    std::optional<pid_t> next();

private:
    Descriptor folder_;
    alignas(8) std::array<char, 8192> entries_{};
    std::size_t at_ = 0;
    std::size_t size_ = 0;
};

struct ProcessStatus {
    pid_t parent = 0;
    bool running = false;         ///< On a processor, ready for one, or waiting for the disk.
    bool dead = false;            ///< Ended, but not yet collected by its parent.
    std::uint64_t cpu_ticks = 0;  ///< Its own, and its collected children's.
    std::uint64_t resident_pages = 0;
};

/// Receives a process or a thread. Returns its status, or nothing if it has gone.
std::optional<ProcessStatus> status_of(pid_t id);

/// Removes the first word of the text, and returns it as a number: decimal, or hexadecimal after
/// "0x". Returns 0 for any other word.
std::uint64_t take_proc_number(std::string_view& text);

}  // namespace nimwalk::referee
