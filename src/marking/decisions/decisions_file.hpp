// decisions.toml, which is the teacher's. A change touches only the values that it changes, so that
// their comments and layout stay.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "marking/decisions/decision.hpp"
#include "marking/disk.hpp"

namespace nimwalk::marking {

constexpr int decisions_format = 1;
constexpr std::size_t max_decisions_mebibytes = 8;
constexpr double max_late_days = 10'000;

/// What may be decided under one assignment.
struct DecisionRules {
    std::map<std::string, double> worth;               ///< Of each check that may be named.
    std::function<void(const Decision&)> check_flags;  ///< Refuses a bad answer or pattern.
};

class DecisionsFile {
public:
    /// Reads the file, which need not exist. Throws a Refusal that names the line at fault.
    DecisionsFile(Path file, DecisionRules rules);

    const Decisions& decisions() const { return decisions_; }

    /// Replaces these students' decisions, and writes the file whole or not at all. Throws a
    /// Refusal if one of them is not allowed.
    void change(const Decisions& changes);

private:
    Path file_;
    DecisionRules rules_;
    std::string text_;
    Decisions decisions_;
};

/// Returns a decision as its lines in the file.
std::string decision_text(const Decision& decision);

}  // namespace nimwalk::marking
