// Grades every submission in a folder, several at a time. Each has its own thread and its own
// limits, so one that hangs holds up only itself.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "referee/experiment/budget.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_submissions = 2'000;

struct Submission {
    std::string name;  ///< Its folder's, as raw bytes.
    Report report;
};

/// Grades one program. It is called from several threads at once.
using Grade = std::function<Report(const Trial&, Progress&)>;

/// Runs the trial's command inside each subfolder that is not hidden. Returns the submissions in
/// the order of their names; one that cannot be started is unclear. Throws a Refusal if there are
/// none or too many, and whatever the progress listener throws, once every program is gone.
std::vector<Submission> grade_each(const std::string& folder, const Trial& trial,
                                   const Grade& grade, unsigned threads, Progress& progress);

}  // namespace nimwalk::referee
