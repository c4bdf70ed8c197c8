// A trial is a small driver of the assignment's, which uses a student's classes in ways that the
// student's own main does not. docs/assignments.md describes it for teachers.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "marking/code/source.hpp"
#include "referee/report/fault_kind.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_trial_cases = 50;  ///< In one assignment.
constexpr std::size_t max_trial_argument_bytes = 500;

using RuleFlags = std::vector<std::pair<std::string, std::string>>;  ///< {"--die", "1..3"}.

struct TrialCase {
    std::string with;  ///< What is tried, for messages: "a path of 7 cells".
    std::vector<std::string> arguments;
    bool is_refereed = false;
    RuleFlags rules;  ///< They take the place of the assignment's.
};

struct Trial {
    std::string name;
    std::vector<Source> files;        ///< For each language, a driver and any scripted classes.
    std::vector<std::string> needs;   ///< Classes without which it is left out.
    std::string check;                ///< That all its faults are charged to; else each to its own.
    bool has_own_check = false;       ///< Whether no other part of the report makes that check.
    std::vector<std::string> unless;  ///< Checks that, once broken, account for what it would find.
    referee::FaultKind kind = referee::FaultKind::crash;  ///< Of a failure by itself.
    std::string claim;
    std::string mend;
    std::vector<TrialCase> cases;
};

}  // namespace nimwalk::marking
