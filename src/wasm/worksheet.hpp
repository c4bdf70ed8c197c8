// Questions on paper about the rules in view, with their answers. The seed decides which.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/json_writer.hpp"
#include "nim/solving/solver.hpp"
#include "walk/rules/rules.hpp"
#include "wasm/nim_settings.hpp"

namespace nimwalk::page {

/// A game with few positions gets fewer.
constexpr std::size_t worksheet_questions = 12;

/// Asks for the winning move in positions no larger than the deal. Throws a Refusal if they are
/// out of the solver's reach.
void write_nim_worksheet(const NimSettings& settings, nim::Solver& solver, JsonWriter& json);

/// Asks where a roll takes a token.
void write_walk_worksheet(const walk::Rules& rules, std::uint64_t seed, JsonWriter& json);

}  // namespace nimwalk::page
