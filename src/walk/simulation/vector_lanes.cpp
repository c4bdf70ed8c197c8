// Highway includes this file again for each instruction set.
#include "walk/simulation/vector_lanes.hpp"

#if __has_include(<hwy/highway.h>)

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "walk/simulation/vector_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || \
    HWY_TARGET == NIMWALK_NEON
#include "walk/simulation/vector/basics.hpp"
#include "walk/simulation/vector/dice.hpp"
#include "walk/simulation/vector/wide_lanes.hpp"
#if HWY_TARGET != HWY_AVX3
#include "walk/simulation/vector/byte_lanes.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace nimwalk::walk::HWY_NAMESPACE {

// Returns whether it pays to look every aim up, which costs the same for any number of jumps.
bool is_looked_up(const Rules& rules) {
    return !rules.board().jumps().empty() && !rules.die().walks_backward() &&
           count_aims(rules) <= most_looked_up;
}

template <bool SpecialRolls>
Lanes* new_lanes(const Rules& rules, const MoveTable& moves) {
    if (!is_looked_up(rules)) {
        return new WideLanes<SpecialRolls, ComparedRests>(rules, moves);
    }
#if HWY_TARGET == HWY_AVX3
    return new WideLanes<SpecialRolls, LookedUpRests>(rules, moves);
#else
    if (count_aims(rules) > most_looked_up - page_size) {
        return new ByteLanes<SpecialRolls, most_pages>(rules, moves);
    }
    return new ByteLanes<SpecialRolls, most_pages - 1>(rules, moves);  // 100 cells and a d6 or two.
#endif
}

// make_unique is compiled for the plain processor, and these constructors must not be.
std::unique_ptr<Lanes> make_vector_lanes(const Rules& rules, const MoveTable& moves) {
    return std::unique_ptr<Lanes>(rules.has_special_rolls() ? new_lanes<true>(rules, moves)
                                                            : new_lanes<false>(rules, moves));
}

}  // namespace nimwalk::walk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif

#if !defined(HWY_ONCE) || HWY_ONCE
namespace nimwalk::walk {

std::vector<InstructionSet> usable_instruction_sets() {
    std::vector<InstructionSet> sets;
#ifdef HWY_TARGETS
#if HWY_TARGETS & HWY_AVX3
    if (processor_has_avx512()) {
        sets.push_back({"AVX-512", N_AVX3::make_vector_lanes});
    }
#endif
#if HWY_TARGETS & HWY_AVX2
    if (processor_has_avx2()) {
        sets.push_back({"AVX2", N_AVX2::make_vector_lanes});
    }
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (processor_has_ssse3()) {
        sets.push_back({"SSSE3", N_SSSE3::make_vector_lanes});
    }
#endif
#if NIMWALK_NEON
    sets.push_back({"NEON", HWY_STATIC_DISPATCH(make_vector_lanes)});
#endif
#endif
    return sets;
}

bool fit_vector_lanes(const Rules& rules) {
    constexpr std::size_t most_comparisons = 300;
    const Die& die = rules.die();
    const Board& board = rules.board();
    const auto overshoots =
        static_cast<Cell>(std::max<Roll>(die.highest(), 0) - std::min<Roll>(die.lowest(), 0));
    return rules.is_regular() && board.length() + overshoots < lane_numbers &&
           die.outcomes() < lane_numbers &&
           board.jumps().size() + board.waits().size() + rules.again().size() + overshoots <=
               most_comparisons;
}

}  // namespace nimwalk::walk
#endif
