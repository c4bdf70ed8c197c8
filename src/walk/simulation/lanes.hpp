// The simulator walks 32 tokens side by side. This file fixes which random numbers each one gets,
// so that every way of doing it, on any processor, plays the very same games.
//
// Eight xoshiro256** streams feed the lanes. A draw takes one output from each, and lane i gets
// bits 16 * (i % 4) and up of stream i / 4: a number r below 65,536. With a die of n outcomes, the
// lane's outcome is r * n / 65,536, unless r * n % 65,536 is below 65,536 % n: that would bias it.
// Whole draws are repeated until every lane, walking or not, has had a good number; each keeps its
// first. For a die of more outcomes, each walking lane in turn calls Die::roll on stream i / 4.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/random.hpp"

namespace nimwalk::walk {

constexpr std::size_t lane_count = 32;
constexpr std::size_t lanes_a_stream = 4;
constexpr std::size_t stream_count = lane_count / lanes_a_stream;
constexpr std::uint32_t lane_numbers = 65'536;

/// Bit i stands for lane i.
using LaneSet = std::uint32_t;
constexpr LaneSet all_lanes = ~LaneSet{0};

using Streams = std::array<Random::State, stream_count>;

/// The lanes that are home after each of some rolls.
using HomeLog = std::span<LaneSet>;
constexpr std::size_t longest_home_log = 512;

/// The rounds that each lane spent on the rolls of one log.
using LaneRounds = std::array<std::uint16_t, lane_count>;

class Lanes {
public:
    virtual ~Lanes() = default;

    /// Replaces the streams, and sends every lane home.
    virtual void seed(const Streams& streams) = 0;

    /// Puts a token on the start in each of these lanes.
    virtual void line_up(LaneSet lanes) = 0;

    /// Rolls until every lane is home or the log is full. Returns how many times: 1 or more. It
    /// need not fill in the rounds unless there are house rules.
    virtual std::size_t play(HomeLog log, LaneRounds& rounds) = 0;
};

}  // namespace nimwalk::walk
