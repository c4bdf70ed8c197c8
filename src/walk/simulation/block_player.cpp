#include "walk/simulation/block_player.hpp"

#include <algorithm>
#include <bit>

namespace nimwalk::walk {
namespace {

constexpr std::size_t rolls_a_heartbeat = 100'000;

// std::popcount is a slow library call in a build for every x86 processor.
std::uint64_t count_lanes(LaneSet lanes) {
    lanes -= lanes >> 1U & 0x55555555U;
    lanes = (lanes & 0x33333333U) + (lanes >> 2U & 0x33333333U);
    return ((lanes + (lanes >> 4U)) & 0x0f0f0f0fU) * 0x01010101U >> 24U;
}

}  // namespace

Streams streams_of_block(std::uint64_t seed, std::uint64_t block) {
    // SplitMix64 adds this to its state for each output, so it can skip ahead.
    constexpr std::uint64_t increment = 0x9e3779b97f4a7c15U;
    std::uint64_t state =
        split_mix(seed) + block * stream_count * Random::State().size() * increment;
    Streams streams{};
    for (Random::State& stream : streams) {
        for (std::uint64_t& word : stream) {
            word = split_mix(state);
        }
    }
    return streams;
}

BlockPlayer::BlockPlayer(std::unique_ptr<Lanes> lanes, const Rules& rules,
                         std::function<void()> heartbeat)
    : lanes_(std::move(lanes)),
      seats_(rules.players()),
      roll_is_round_(rules.roll_is_round()),
      heartbeat_(std::move(heartbeat)),
      tally_{.wins = std::vector<std::uint64_t>(seats_)} {
    static_assert(HomeLog().size() * (max_missed_rounds + 1) < lane_numbers);
}

Tally BlockPlayer::tally() const {
    Tally tally = tally_;
    if (seats_ == 1) {
        tally.game = tally.token;
        tally.wins = {tally.token.games()};
        tally.rolls = roll_is_round_ ? tally.token.rounds() : tally.rolls;
    }
    return tally;
}

void BlockPlayer::play(const Streams& streams, std::size_t games) {
    lanes_->seed(streams);
    for (std::size_t played = 0; played < games; played += lane_count) {
        const std::size_t abreast = std::min(lane_count, games - played);
        if (seats_ == 1) {
            play_alone(abreast);
        } else {
            play_race(abreast);
        }
    }
}

// Calls arrive(roll, lanes) with the lanes that come home on each roll, from the first that has
// any, and spend() whenever rounds_ has been filled in anew.
template <typename Arrive, typename Spend>
void BlockPlayer::walk_tokens(std::size_t tokens, Arrive arrive, Spend spend) {
    lanes_->line_up(tokens);
    LaneSet home = tokens < lane_count ? all_lanes << tokens : 0;
    for (std::uint64_t played = 0; home != all_lanes;) {
        const std::size_t rolls = lanes_->play(log_, rounds_);
        std::size_t roll = log_[rolls - 1] == home ? rolls : 0;
        while (roll < rolls && log_[roll] == home) {
            ++roll;
        }
        for (; roll < rolls; ++roll) {
            arrive(played + roll + 1, log_[roll] ^ home);
            home = log_[roll];
        }
        spend();
        played += rolls;
        rolls_since_heartbeat_ += rolls;
        if (rolls_since_heartbeat_ > rolls_a_heartbeat) {
            rolls_since_heartbeat_ = 0;
            heartbeat_();
        }
    }
}

BlockPlayer::Lengths BlockPlayer::rounds_of_tokens(std::size_t tokens) {
    Lengths lengths{};
    std::uint64_t rolls = 0;
    const auto arrive = [&](std::uint64_t roll, LaneSet lanes) {
        rolls += roll * count_lanes(lanes);
        for (; roll_is_round_ && lanes != 0; lanes &= lanes - 1) {
            lengths[std::countr_zero(lanes)] = roll;
        }
    };
    walk_tokens(tokens, arrive, [&] {
        for (std::size_t lane = 0; !roll_is_round_ && lane < lane_count; ++lane) {
            lengths[lane] += rounds_[lane];
        }
    });
    tally_.rolls += rolls;
    return lengths;
}

void BlockPlayer::play_alone(std::size_t games) {
    if (!roll_is_round_) {
        const Lengths lengths = rounds_of_tokens(games);
        for (std::size_t lane = 0; lane < games; ++lane) {
            tally_.token.add_games(lengths[lane], 1);
        }
        return;
    }
    const auto arrive = [this](std::uint64_t roll, LaneSet lanes) {
        tally_.token.add_games(roll, count_lanes(lanes));
    };
    walk_tokens(games, arrive, [] {});
}

void BlockPlayer::play_race(std::size_t games) {
    const Lengths first = rounds_of_tokens(games);
    Lengths fewest = first;
    std::array<unsigned, lane_count> leader{};
    for (unsigned seat = 1; seat < seats_; ++seat) {
        const Lengths rival = rounds_of_tokens(games);
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            leader[lane] +=
                (seat - leader[lane]) * static_cast<unsigned>(rival[lane] < fewest[lane]);
            fewest[lane] = std::min(fewest[lane], rival[lane]);
        }
    }
    for (std::size_t lane = 0; lane < games; ++lane) {
        tally_.token.add_games(first[lane], 1);
        tally_.game.add_games(fewest[lane], 1);
        ++tally_.wins[leader[lane]];
    }
}

}  // namespace nimwalk::walk
