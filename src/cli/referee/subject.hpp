// One of the two games, as the check and grade commands need it, so that each command is written
// once.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/frame/command.hpp"
#include "marking/marker.hpp"

namespace nimwalk::cli {

/// The referee for the rules that the flags state.
struct Referee {
    std::string rules;  ///< In words.
    std::vector<referee::FaultKind> kinds;
    std::function<referee::Report(std::string_view)> check;
    marking::Grade grade;
    bool reviews = false;  ///< Whether check lists missed wins.
};

struct Subject {
    std::string game;             ///< "nim" or "walk".
    std::string program;          ///< A student's likely class name, for the examples.
    std::vector<Option> options;  ///< Those that state the exercise.
    std::function<Referee(const Arguments&)> read;  ///< Throws a Refusal.
    std::vector<referee::CheckReport> checks;       ///< All that grading makes, untested.
    std::vector<std::string> requirements;          ///< Those of them that --require takes.
};

Option strict_option();

Subject nim_subject();
Subject walk_subject();

}  // namespace nimwalk::cli
