// Runs a compiler or the like to its end, under the limits that hold for any program.
#pragma once

#include <functional>
#include <string>

#include "referee/run/launch.hpp"

namespace nimwalk::referee {

constexpr double tool_seconds = 60;

struct ToolOutput {
    int status = 0;
    std::string text;
};

/// Receives a function to call many times a second, which may throw to stop the tool. Throws
/// CannotStart, or Unfinished if the tool passes a limit.
ToolOutput run_tool(const Launch& launch, std::function<void()> heartbeat);

}  // namespace nimwalk::referee
