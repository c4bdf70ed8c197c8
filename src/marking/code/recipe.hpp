// The commands that compile and start a program, and the drivers of its trials, in each language.
#pragma once

#include <string>
#include <vector>

#include "marking/code/program.hpp"
#include "referee/run/runner.hpp"

namespace nimwalk::marking {

/// It starts with a tool's name, or with "./", and runs in the submission's folder.
using CommandWords = std::vector<std::string>;

struct Recipe {
    std::vector<Source> files;  ///< To be written beside the submission's own.
    CommandWords compile;       ///< For Java, only the arguments of one job of nimwalk.Build.
    CommandWords run;
    referee::Entry entry;  ///< If `run` is a host: what it is to start.
};

/// Receives a program, the sources that it is among, and whether it is to run in a host.
Recipe recipe_for(const Program& program, const std::vector<Source>& sources, bool is_hosted);

/// The same, with a driver for its main and any scripted classes after that. Receives a folder for
/// them, which has no tab in its name.
Recipe recipe_for(const Program& program, const std::vector<Source>& sources, bool is_hosted,
                  std::vector<Source> trial_files, const Path& folder);

}  // namespace nimwalk::marking
