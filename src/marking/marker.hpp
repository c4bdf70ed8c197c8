// Takes one submission from its files to its mark: build, play, read the design, add up.
#pragma once

#include "marking/marked.hpp"
#include "marking/playing.hpp"

namespace nimwalk::marking {

struct Marker {
    Playing playing;
    std::vector<referee::CheckReport> play_checks;  ///< Those that playing makes, untested.
    std::optional<double> out_of;
    bool refuses_bad_command = false;  ///< Whether to throw CannotStart, rather than doubt.

    /// What goes wrong with a submission or with this machine becomes a doubt in its report. What
    /// the progress listener throws gets out, if it is no std::runtime_error.
    Marked mark(const Submission& submission, Progress& progress) const;
};

}  // namespace nimwalk::marking
