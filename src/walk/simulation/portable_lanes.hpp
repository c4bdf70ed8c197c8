// The lanes in plain C++. They serve every board and processor, and the vector lanes are tested
// against them.
#pragma once

#include <vector>

#include "walk/rules/move_table.hpp"
#include "walk/simulation/lanes.hpp"

namespace nimwalk::walk {

class PortableLanes final : public Lanes {
public:
    /// Receives the rules and their moves, which must outlive the lanes.
    PortableLanes(const Rules& rules, const MoveTable& moves);

    void seed(const Streams& streams) override;
    void line_up(LaneSet lanes) override;
    std::size_t play(HomeLog log, LaneRounds& rounds) override;

private:
    using Rolls = std::array<Roll, lane_count>;

    Rolls roll_small_die();
    Rolls roll_large_die();

    const Die& die_;
    const MoveTable& moves_;
    std::uint32_t start_;
    std::uint32_t last_;
    std::vector<Roll> faces_;  ///< By outcome; empty if there are lane_numbers or more.
    std::vector<Random> streams_;
    std::array<std::uint32_t, lane_count> cells_{};
    LaneSet home_ = all_lanes;
};

}  // namespace nimwalk::walk
