#include "walk/simulation/portable_lanes.hpp"

#include <bit>

namespace nimwalk::walk {

PortableLanes::PortableLanes(const Rules& rules, const MoveTable& moves)
    : die_(rules.die()),
      moves_(moves),
      start_(static_cast<std::uint32_t>(rules.place_of(rules.followed()))),
      last_(moves.last()) {
    if (die_.outcomes() < lane_numbers) {
        for (std::uint64_t outcome = 0; outcome < die_.outcomes(); ++outcome) {
            faces_.push_back(die_.face_of(outcome));
        }
    }
}

void PortableLanes::seed(const Streams& streams) {
    home_ = all_lanes;
    streams_.clear();
    for (const Random::State& state : streams) {
        streams_.push_back(Random(state));
    }
}

void PortableLanes::line_up(LaneSet lanes) {
    home_ &= ~lanes;
    for (; lanes != 0; lanes &= lanes - 1) {
        cells_[std::countr_zero(lanes)] = start_;
    }
}

std::size_t PortableLanes::play(HomeLog log, LaneRounds& rounds) {
    rounds.fill(0);
    std::size_t played = 0;
    while (home_ != all_lanes && played < log.size()) {
        const Rolls rolls = faces_.empty() ? roll_large_die() : roll_small_die();
        for (LaneSet walking = ~home_; walking != 0; walking &= walking - 1) {
            const int lane = std::countr_zero(walking);
            const MoveTable::Move move = moves_.after(cells_[lane], rolls[lane]);
            cells_[lane] = move.cell;
            rounds[lane] = static_cast<std::uint16_t>(rounds[lane] + move.rounds);
            home_ |= static_cast<LaneSet>(move.cell == last_) << lane;
        }
        log[played++] = home_;
    }
    return played;
}

PortableLanes::Rolls PortableLanes::roll_small_die() {
    const auto outcomes = static_cast<std::uint32_t>(faces_.size());
    const std::uint32_t surplus = lane_numbers % outcomes;
    Rolls rolls{};
    for (LaneSet waiting = all_lanes; waiting != 0;) {
        std::uint64_t bits = 0;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            bits =
                lane % lanes_a_stream == 0 ? streams_[lane / lanes_a_stream].next() : bits >> 16U;
            const std::uint32_t scaled = static_cast<std::uint16_t>(bits) * outcomes;
            if ((waiting >> lane & 1U) != 0 && scaled % lane_numbers >= surplus) {
                rolls[lane] = faces_[scaled / lane_numbers];
                waiting ^= LaneSet{1} << lane;
            }
        }
    }
    return rolls;
}

PortableLanes::Rolls PortableLanes::roll_large_die() {
    Rolls rolls{};
    for (LaneSet walking = ~home_; walking != 0; walking &= walking - 1) {
        const int lane = std::countr_zero(walking);
        rolls[lane] = die_.roll(streams_[lane / lanes_a_stream]);
    }
    return rolls;
}

}  // namespace nimwalk::walk
