// Keeps what came of playing each program, so that a run that was stopped goes on where it stopped.
#pragma once

#include <optional>
#include <string>

#include "marking/intake/download.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

struct Played {
    referee::Report report;
    Path main;  ///< The file that was started from; empty if none was.
    bool was_recalled = false;
};

class Journal {
public:
    /// Receives its folder, and a text that changes whenever the grading would. It adds this very
    /// build of nimwalk, and the compilers' versions.
    Journal(Path folder, const std::string& settings);

    /// Returns the same journal, for settings that go on with this text.
    Journal with(const std::string& more_settings) const;

    /// Returns the page for a submission, which follows from the settings and all its files.
    Path page_for(const Submission& submission) const;

    /// Returns what a page holds, or nothing if it is missing or damaged.
    static std::optional<Played> recall(const Path& page);

    static void keep(const Path& page, const Played& played);

private:
    Path folder_;
    std::string settings_;
};

}  // namespace nimwalk::marking
