// What a confined program may read of this machine: the system's programs, and the tools' own
// files.
#pragma once

#include <string>
#include <vector>

namespace nimwalk::referee {

/// Receives a command, and the folder that it runs in. Returns the files and folders outside that
/// which it needs.
std::vector<std::string> paths_needed_by(const std::vector<std::string>& command,
                                         const std::string& folder);

}  // namespace nimwalk::referee
