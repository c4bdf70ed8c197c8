// A run of games is cut into blocks, and each block's random numbers follow from the seed and its
// number alone. So it cannot matter which thread plays a block, or when.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "walk/rules/rules.hpp"
#include "walk/simulation/lanes.hpp"
#include "walk/simulation/tally.hpp"

namespace nimwalk::walk {

constexpr std::uint64_t games_a_block = 1'024;
constexpr std::size_t relay_leg = 16;

/// Returns a block's streams: outputs 32 * block and on of the SplitMix64 generator whose state
/// starts as the first SplitMix64 output for the seed.
Streams streams_of_block(std::uint64_t seed, std::uint64_t block);

/// Plays a block 32 games at a time: first seat 0's tokens to the end, then seat 1's, and so on.
/// Under house rules the tokens run a relay instead, so that no lane waits for the slowest: game by
/// game and seat by seat, they take the lanes that are free, lowest first, every relay_leg rolls or
/// when all are free.
///
/// If each seat has its own start, it plays all its tokens of the block alone, in that way. Its
/// streams are block 0's for a seed: the next output of the block's first stream.
class BlockPlayer {
public:
    /// Receives lanes for each of the board's starts, their rules, and a function to call every few
    /// milliseconds, which may throw to stop the work.
    BlockPlayer(std::vector<std::unique_ptr<Lanes>> lanes, const Rules& rules,
                std::function<void()> heartbeat);

    /// Plays 1 to games_a_block games on these streams, and counts them.
    void play(const Streams& streams, std::size_t games);

    Tally tally() const;

private:
    using Lengths = std::array<std::uint64_t, lane_count>;

    void play_alone(std::size_t games);
    void play_race(std::size_t games);
    void play_relay(std::size_t games);
    void play_apart(const Streams& streams, std::size_t games);
    void count_games(const std::vector<std::uint64_t>& lengths);

    Lengths rounds_of_tokens(std::size_t tokens);

    std::vector<std::uint64_t> rounds_of_relay(std::size_t tokens);

    template <typename Arrive>
    void walk_tokens(std::size_t tokens, Arrive arrive);

    std::size_t roll(HomeLog log);

    std::vector<std::unique_ptr<Lanes>> lanes_by_start_;
    Lanes* lanes_;  ///< Those in use.
    std::vector<bool> starts_home_;
    unsigned seats_;
    bool is_relay_;
    std::function<void()> heartbeat_;
    std::size_t rolls_since_heartbeat_ = 0;
    std::array<LaneSet, longest_home_log> log_{};
    LaneRounds rounds_{};
    Tally tally_;  ///< With one seat and no relay, it lacks what follows from `token`.
};

}  // namespace nimwalk::walk
