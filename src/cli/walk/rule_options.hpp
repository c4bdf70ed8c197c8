// The flags that set the walk's rules, shared by every command that needs them.
#pragma once

#include <vector>

#include "cli/frame/command.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::cli {

std::vector<Option> walk_rule_options();

/// Returns the rules that the flags state, reading the --jumps files. Throws a Refusal.
walk::Rules read_walk_rules(const Arguments& arguments);

}  // namespace nimwalk::cli
