// Reads the [[trial]] and [sources] tables of an assignment.
#pragma once

#include <functional>

#include "marking/assignment/assignment.hpp"
#include "marking/toml_file.hpp"

namespace nimwalk::marking {

/// Receives the assignment, the folder that it lies in, and its way of reading a table of rules.
/// Throws a Refusal that names the line.
std::vector<Trial> read_trials(const TomlFile& file, const Path& folder,
                               const Vocabulary& vocabulary,
                               const std::function<RuleFlags(const toml::table&)>& read_rules);

}  // namespace nimwalk::marking
