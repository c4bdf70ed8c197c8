// Takes one submission from its files to its mark: build, play, read the design, add up.
#pragma once

#include "marking/marked.hpp"
#include "marking/playing.hpp"

namespace nimwalk::marking {

struct Marker {
    std::string game;
    Playing playing;
    std::vector<referee::CheckReport> play_checks;  ///< Those that playing makes, untested.
    bool refuses_bad_command = false;  ///< Whether to throw CannotStart, rather than doubt.

    /// Returns all but the mark. What goes wrong with a submission or with this machine becomes a
    /// doubt in its report. What the progress listener throws gets out, if it is no
    /// std::runtime_error.
    Marked examine(const Submission& submission, Progress& progress) const;

    /// Gives examined work its mark, if the assignment has points or there is a full mark.
    void add_up(Marked& marked, std::optional<double> out_of,
                const std::set<std::string>& lost_by_class = {}) const;

    /// Returns the checks that every report names, in their order, untested.
    std::vector<referee::CheckReport> checks() const;
};

}  // namespace nimwalk::marking
