// The piles as rows of marbles, in fives so that they can be counted at a glance.
#pragma once

#include <string>

#include "cli/io/console.hpp"
#include "nim/rules/rules.hpp"

namespace nimwalk::cli {

/// Returns the lines of the drawing. Marbles within reach of a move are solid and the others
/// hollow. Long piles and long lists of piles are cut short.
std::string draw_piles(const nim::Position& position, const nim::Rules& rules,
                       const Console& console);

}  // namespace nimwalk::cli
