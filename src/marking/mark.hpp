// From checks to points. No point is given or withheld without a reason that the student can read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/assignment/assignment.hpp"

namespace nimwalk::marking {

enum class Award {
    earned,     ///< The check held.
    excused,    ///< The program gave no occasion for it, and needed to give none. It earns.
    lost,       ///< The check was broken.
    blocked,    ///< Another fault kept it from being tried. It earns nothing.
    undecided,  ///< The referee could not tell.
};

/// Returns "earned", "excused" and so on.
std::string_view name_of(Award award);

struct MarkLine {
    referee::CheckReport check;
    Award award = Award::undecided;
    double worth = 0;

    double points() const { return award == Award::earned || award == Award::excused ? worth : 0; }
};

struct Mark {
    std::vector<MarkLine> lines;
    double out_of = 0;
    std::string open_question;  ///< What a person must decide; empty if nothing.

    double points_so_far() const;

    /// Returns the mark, or nothing if a person must decide.
    std::optional<double> total() const;
};

/// Returns the mark by an assignment's points, scaled if another total is wanted.
Mark mark_by_checks(const referee::Report& report, const Assignment& assignment,
                    std::optional<double> out_of);

/// Returns all the points for a pass and none for a fail.
Mark mark_by_verdict(const referee::Report& report, referee::Verdict verdict, double out_of);

/// Returns points to two decimals at most: "7.5".
std::string points_text(double points);

}  // namespace nimwalk::marking
