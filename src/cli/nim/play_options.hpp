// What the flags of "nim play" chose, besides the rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nim/play/deal.hpp"
#include "nim/play/skill.hpp"
#include "nim/play/starter.hpp"

namespace nimwalk::cli {

struct PlayOptions {
    nim::Deal deal;
    std::optional<nim::Skill> computer;  ///< If empty, a coin decides for each play set.
    nim::Starter first = nim::Starter::random;
    bool hints = false;
    bool review = false;
    std::vector<std::string> repeat_command;  ///< What to type to get the same games again.
};

}  // namespace nimwalk::cli
