// From checks and a teacher's decisions to points. A mark is right or empty: what cannot be told
// becomes a question, and no point is given or withheld without a reason that the student can read.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/assignment/assignment.hpp"
#include "marking/decisions/decision.hpp"
#include "marking/lateness.hpp"

namespace nimwalk::marking {

/// The one line of a mark where the assignment gives no points.
constexpr std::string_view verdict_check = "verdict";

enum class Award {
    earned,     ///< The check held.
    excused,    ///< It earns, though it was not tried.
    lost,       ///< The check was broken, wholly or in part.
    blocked,    ///< Another fault kept it from being tried. It earns nothing.
    undecided,  ///< The referee could not tell, or it is the teacher's to judge.
};

/// Returns "earned", "excused" and so on.
std::string_view name_of(Award award);

/// Points are on the assignment's own scale.
struct MarkLine {
    referee::CheckReport check;
    Award award = Award::undecided;
    double worth = 0;
    double points = 0;
    bool is_decided = false;  ///< By the teacher.
};

struct Deduction {
    std::string reason;
    double points = 0;
};

/// Something that a person must settle.
struct Question {
    enum class Kind { whole_class, unbuilt, unsure, hidden, late, judged, replaced };

    Kind kind = Kind::unsure;
    std::string cause;                    ///< The same for all whom one decision could settle.
    std::string text;                     ///< For this student.
    std::vector<std::string> checks;      ///< Deciding these settles it.
    std::optional<referee::Doubt> doubt;  ///< The referee's own, which an answer may settle.
};

struct Mark {
    std::vector<MarkLine> lines;
    std::vector<Deduction> deductions;
    std::vector<Question> questions;  ///< The most telling first. While there is one, it is empty.
    std::optional<double> given;      ///< The teacher's own mark.
    double out_of = 0;
    double scale = 1;  ///< What one of the assignment's points is worth in the mark.

    double points_so_far() const;

    /// Returns the mark, or nothing if a person must decide.
    std::optional<double> total() const;
};

/// What bears on a mark besides the work itself.
struct Circumstances {
    Decision decision;
    Lateness lateness;
    std::optional<double> out_of;         ///< If not the sum of the assignment's points.
    std::set<std::string> lost_by_class;  ///< Checks that nearly everyone loses.
};

/// With no points in the assignment, a pass earns all and a fail none.
Mark mark_of(const referee::Report& report, referee::Verdict verdict, const Assignment& assignment,
             const Circumstances& circumstances);

/// Returns points to two decimals at most: "7.5".
std::string points_text(double points);

}  // namespace nimwalk::marking
