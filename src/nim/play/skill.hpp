// The three computers, by name.
#pragma once

#include <string>

#include "base/chance.hpp"
#include "base/named.hpp"

namespace nimwalk::nim {

enum class Skill { novice, casual, smart };

constexpr NameTable<Skill, 3> skills{
    {{"novice", Skill::novice}, {"casual", Skill::casual}, {"smart", Skill::smart}}};

/// Tosses a coin between the Novice and the Smart computer.
Skill draw_skill(Chance& chance);

/// Returns "Novice Computer", "Casual Computer" or "Smart Computer".
std::string computer_name(Skill skill);

}  // namespace nimwalk::nim
