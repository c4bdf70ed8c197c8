// The commands that judge other programs, for each game.
#pragma once

#include <vector>

#include "cli/frame/command.hpp"

namespace nimwalk::cli {

constexpr std::size_t max_transcript_mebibytes = 4;

std::vector<Command> nim_referee_commands();
std::vector<Command> walk_referee_commands();

}  // namespace nimwalk::cli
