// All that is known of one student's work, and of a class.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/intake/download.hpp"
#include "marking/mark.hpp"

namespace nimwalk::marking {

struct Marked {
    Submission submission;
    std::string name;                  ///< Printable: the roster's, or else the download's.
    std::string game;                  ///< "nim" or "walk".
    bool has_assignment_file = false;  ///< As against a built-in assignment, or none.
    referee::Report report;
    referee::Verdict verdict = referee::Verdict::unclear;
    bool strict = false;  ///< Whether robustness counted.
    std::vector<Source> sources;
    std::vector<ClassOutline> classes;
    std::string work;           ///< A fingerprint of what was handed in.
    std::string shape;          ///< One of its code less names, comments and layout; may be empty.
    bool was_recalled = false;  ///< Whether an earlier run had played the program.

    Decision decision;
    Lateness lateness;
    std::optional<Mark> mark;          ///< If there are points.
    bool is_replaced = false;          ///< Whether the work has changed since the decision.
    bool is_marked_elsewhere = false;  ///< Whether the gradebook keeps another mark for it.
    std::vector<std::string> notices;  ///< About its place in the gradebook.

    std::optional<double> late_days() const {
        return decision.late_days ? decision.late_days : lateness.days;
    }

    /// Returns what a person must settle, the most telling first.
    std::vector<Question> questions() const;

    /// Returns why a person should look at it; empty if nobody need.
    std::string concern() const;

    /// Returns whether the teacher has held every check that a fault broke.
    bool is_set_aside(const referee::Fault& fault) const;
};

/// A student of the roster who handed nothing in.
struct Absentee {
    std::string name;
    std::string key;  ///< In decisions.toml.
    Decision decision;
};

struct MarkedClass {
    std::string title;
    std::string rules;  ///< In words; empty if nothing was run.
    std::vector<Marked> students;
    std::vector<std::string> lost_by_class;  ///< A sentence for each check that nearly all lose.
    std::vector<Absentee> absentees;
    std::vector<std::string> no_student;  ///< Submissions that are not in the roster.
    std::vector<std::string> strays;      ///< Files of the download that are nobody's.
    std::vector<std::string> kept;        ///< Cells of the gradebook that hold a person's entry.
    std::vector<std::string> unused;      ///< Keys in decisions.toml that name nobody.

    /// Returns each list of names above, after its title. Empty ones are left out.
    std::vector<std::pair<std::string, std::vector<std::string>>> lists() const;

    /// Returns the worst verdict.
    referee::Verdict verdict() const;
};

}  // namespace nimwalk::marking
