// The lanes in vector instructions. Only this file's source includes Highway; where Highway's
// headers are missing, as in WebAssembly, it offers no instruction set.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "walk/rules/move_table.hpp"
#include "walk/simulation/lanes.hpp"

namespace nimwalk::walk {

struct InstructionSet {
    std::string name;  ///< "AVX2", "SSSE3", "NEON"...

    /// Receives rules that fit_vector_lanes(), and their moves. Returns the lanes.
    std::unique_ptr<Lanes> (*make_lanes)(const Rules&, const MoveTable&) = nullptr;
};

/// Returns those that this processor can run, fastest first.
std::vector<InstructionSet> usable_instruction_sets();

/// Returns whether the cells and outcomes fit 16 bits, and the detours are few enough to try each.
bool fit_vector_lanes(const Rules& rules);

}  // namespace nimwalk::walk
