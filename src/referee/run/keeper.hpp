// Makes sure that nothing outlives a game. The program is started by a small process of ours that
// adopts every orphan below it, and kills them all when its line to the referee closes: when the
// game ends, on Ctrl-C, and even when the referee itself is killed.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>

#include "referee/run/descriptor.hpp"
#include "referee/run/launch.hpp"

namespace nimwalk::referee {

constexpr std::uint64_t max_written_file_mebibytes = 256;

class Keeper {
public:
    /// Starts the program on a terminal device. Throws CannotStart, or Unfinished if the system
    /// can start no process at all.
    Keeper(const Launch& launch, const std::string& terminal);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;

    /// Returns once the program and all that it started are gone.
    ~Keeper();

    /// Returns the process from which all of the program's processes descend.
    pid_t id() const { return id_; }

    /// Returns a file that becomes readable when the program ends.
    int ending_file() const { return line_.number(); }

    /// Returns the program's status as waitpid() gives it, or nothing while it runs.
    std::optional<int> ending();

private:
    void dismiss();

    Descriptor line_;
    pid_t id_ = -1;
    std::optional<int> ending_;
};

}  // namespace nimwalk::referee
