// All that is known of one student's work, and of a class.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/intake/layout.hpp"
#include "marking/mark.hpp"

namespace nimwalk::marking {

struct Marked {
    Student student;
    referee::Report report;
    referee::Verdict verdict = referee::Verdict::unclear;
    bool strict = false;  ///< Whether robustness counted.
    std::vector<ClassOutline> classes;
    std::optional<Mark> mark;   ///< If there are points.
    bool was_recalled = false;  ///< Whether an earlier run had played the program.

    /// Returns why a person should look at it; empty if nobody need.
    std::string flag() const {
        if (mark && !mark->open_question.empty()) {
            return mark->open_question;
        }
        for (const auto kind :
             {referee::FaultKind::nothing_to_run, referee::FaultKind::does_not_compile}) {
            if (const referee::Fault* fault = report.find(kind)) {
                return fault->message;
            }
        }
        return report.doubts.empty() ? "" : report.doubts.front().message;
    }
};

struct MarkedClass {
    std::string title;
    std::string rules;  ///< In words; empty if nothing was run.
    std::vector<Marked> students;
    std::vector<std::string> no_submission;  ///< Students of the roster who handed nothing in.
    std::vector<std::string> no_student;     ///< Submissions that are not in the roster.
    std::vector<std::string> strays;         ///< Files of the download that are nobody's.
};

}  // namespace nimwalk::marking
