// A scratch folder in which a student's code is compiled and run, confined.
#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "marking/code/source.hpp"
#include "referee/run/tool.hpp"

namespace nimwalk::marking {

class Workshop {
public:
    /// Writes the sources and their host into the folder. It is never touched again from outside
    /// the confinement, since a program may leave links in it.
    Workshop(Path folder, const std::vector<Source>& sources, referee::Confinement confinement);

    /// Returns how to start a command there. Throws Unfinished if its tool is not installed.
    referee::Launch launch(std::vector<std::string> command) const;

    /// Runs a command there to its end. Throws Unfinished if it is not installed, or never ends.
    referee::ToolOutput run(const std::vector<std::string>& command, Progress& progress) const;

private:
    Path folder_;
    referee::Confinement confinement_;
};

}  // namespace nimwalk::marking
