// Who starts each game: the value of --first.
#pragma once

#include "base/named.hpp"

namespace nimwalk::nim {

/// Between two humans, either of the first two means the player named first.
enum class Starter { computer, human, random };

constexpr NameTable<Starter, 3> starters{
    {{"computer", Starter::computer}, {"human", Starter::human}, {"random", Starter::random}}};

}  // namespace nimwalk::nim
