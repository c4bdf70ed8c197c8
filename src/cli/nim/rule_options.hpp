// The flags that set Nim's rules, which every Nim command takes.
#pragma once

#include "cli/frame/command.hpp"
#include "nim/settings/settings.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::cli {

std::vector<Option> nim_options(nim::Setting::Scope scope);

/// Returns --take and --last.
std::vector<Option> nim_rule_options();

/// Reads the flags of this scope and of those before it.
nim::Choices read_nim_settings(const Arguments& arguments, nim::Setting::Scope widest);
nim::Rules read_nim_rules(const Arguments& arguments);

/// Returns a solver for the rules, which uses --threads and shows its progress on the console.
nim::Solver make_solver(const Arguments& arguments, Console& console);

/// Prints the rules in words, and an empty line.
void print_rules(const nim::Rules& rules, Console& console);

/// Opens a command's JSON object, with the rules as its first keys.
void begin_nim_json(const nim::Rules& rules, JsonWriter& json);

}  // namespace nimwalk::cli
