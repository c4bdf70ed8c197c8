// Keeps the answers to slow questions, so that a run that was stopped goes on where it stopped.
#pragma once

#include <functional>
#include <string>

#include "marking/disk.hpp"

namespace nimwalk::marking {

class Journal {
public:
    struct Answer {
        std::string text;
        bool was_recalled = false;
    };

    /// Keeps nothing.
    Journal() = default;

    /// Receives its folder, and a text that changes whenever the grading would. It adds this very
    /// build of nimwalk, and the compilers' versions.
    Journal(Path folder, const std::string& settings);

    /// Returns the answer that it holds, or else does the work and keeps what that returns.
    Answer remember(const std::string& question, const std::function<std::string()>& work) const;

private:
    Path folder_;
    std::string settings_;
};

}  // namespace nimwalk::marking
