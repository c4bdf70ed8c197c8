// The chance of each number of rounds, as fractions.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

constexpr Cell max_exact_rounds_length = 1'000;
constexpr Cell max_exact_again_length = 200;

/// Returns the chance, in lowest terms, that one token takes exactly 0, 1... `last` rounds. Throws
/// a Refusal if the path is longer than those limits, or the numbers would grow too long.
std::vector<std::string> find_round_fractions(const Rules& rules, std::uint64_t last,
                                              Progress& progress = Progress::silent());

}  // namespace nimwalk::walk
