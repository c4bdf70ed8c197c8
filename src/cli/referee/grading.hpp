// What the flags of grade ask for, as the marking layer needs it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/referee/subject.hpp"
#include "marking/classroom.hpp"

namespace nimwalk::cli {

class Grading {
public:
    /// Throws a Refusal.
    Grading(Subject subject, const Arguments& typed);

    /// Returns the rules in words; empty if nothing is run.
    std::string rules() const { return assignment_.runs ? referee_.rules : ""; }
    const std::vector<referee::FaultKind>& kinds() const { return referee_.kinds; }
    std::uint64_t seed() const { return plan_.seed; }
    std::optional<double> points() const;

    /// Returns whether the operands are the user's own command, to be run where they stand.
    bool runs_in_place() const { return runs_in_place_; }

    /// Returns the marker, with one student's own answers and patterns.
    marking::Marker marker_for(const marking::Decision& decision) const;

    /// Returns the course that --each names. It holds a copy of this object.
    marking::Course course() const;

private:
    void read_command();
    referee::Confinement choose_confinement() const;
    std::string settings_of_play(const Arguments& arguments) const;

    Subject subject_;
    marking::Assignment assignment_;
    Arguments arguments_;  ///< With the assignment's rules.
    Referee referee_;
    referee::Plan plan_;
    std::optional<std::size_t> games_;
    bool runs_in_place_ = false;
    referee::Confinement confinement_ = referee::Confinement::none;
};

}  // namespace nimwalk::cli
