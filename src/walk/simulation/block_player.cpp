#include "walk/simulation/block_player.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nimwalk::walk {
namespace {

constexpr std::size_t rolls_a_heartbeat = 100'000;

// std::popcount is a slow library call in a build for every x86 processor.
std::uint32_t count_lanes(LaneSet lanes) {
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

BlockPlayer::BlockPlayer(std::vector<std::unique_ptr<Lanes>> lanes, const Rules& rules,
                         std::function<void()> heartbeat)
    : lanes_by_start_(std::move(lanes)),
      lanes_(lanes_by_start_.front().get()),
      seats_(rules.players()),
      is_relay_(rules.has_special_rolls()),
      heartbeat_(std::move(heartbeat)),
      tally_{.wins = std::vector<std::uint64_t>(seats_)} {
    static_assert(longest_home_log * (max_missed_rounds + 1) < lane_numbers);
    for (const Cell start : rules.board().starts()) {
        starts_home_.push_back(start == rules.board().length());
    }
}

Tally BlockPlayer::tally() const {
    Tally tally = tally_;
    if (seats_ == 1 && !is_relay_) {
        tally.game = tally.token;
        tally.wins = {tally.token.games()};
        tally.rolls = tally.token.rounds();
    }
    return tally;
}

void BlockPlayer::play(const Streams& streams, std::size_t games) {
    if (lanes_by_start_.size() > 1) {
        play_apart(streams, games);
        return;
    }
    lanes_->seed(streams);
    if (is_relay_) {
        play_relay(games);
        return;
    }
    for (std::size_t played = 0; played < games; played += lane_count) {
        const std::size_t abreast = std::min(lane_count, games - played);
        if (seats_ == 1) {
            play_alone(abreast);
        } else {
            play_race(abreast);
        }
    }
}

std::size_t BlockPlayer::roll(HomeLog log) {
    const std::size_t rolls = lanes_->play(log, rounds_);
    rolls_since_heartbeat_ += rolls;
    if (rolls_since_heartbeat_ > rolls_a_heartbeat) {
        rolls_since_heartbeat_ = 0;
        heartbeat_();
    }
    return rolls;
}

// Calls arrive(roll, lanes) with the lanes that come home on each roll that has any.
template <typename Arrive>
void BlockPlayer::walk_tokens(std::size_t tokens, Arrive arrive) {
    LaneSet home = tokens < lane_count ? all_lanes << tokens : 0;
    lanes_->line_up(~home);
    for (std::uint64_t played = 0; home != all_lanes;) {
        const std::size_t rolls = roll(log_);
        // Most rolls of a long game bring nobody home. They are left out with no branch to
        // mispredict.
        std::array<std::uint32_t, lane_count + 1> arrivals;
        std::size_t count = 0;
        LaneSet before = home;
        for (std::uint32_t index = 0; index < rolls; ++index) {
            arrivals[count] = index;
            count += std::exchange(before, log_[index]) != log_[index] ? 1 : 0;
        }
        for (const std::uint32_t index : std::span(arrivals.data(), count)) {
            arrive(played + index + 1, log_[index] ^ std::exchange(home, log_[index]));
        }
        played += rolls;
    }
}

BlockPlayer::Lengths BlockPlayer::rounds_of_tokens(std::size_t tokens) {
    Lengths lengths{};
    std::uint64_t rolls = 0;
    walk_tokens(tokens, [&](std::uint64_t round, LaneSet lanes) {
        rolls += round * count_lanes(lanes);
        for (; lanes != 0; lanes &= lanes - 1) {
            lengths[std::countr_zero(lanes)] = round;
        }
    });
    tally_.rolls += rolls;
    return lengths;
}

std::vector<std::uint64_t> BlockPlayer::rounds_of_relay(std::size_t tokens) {
    std::vector<std::uint64_t> lengths(tokens);
    std::array<std::size_t, lane_count> token_in{};
    Lengths spent{};
    LaneSet home = all_lanes;
    for (std::size_t next = 0; next < tokens || home != all_lanes;) {
        const LaneSet free = home;
        for (; home != 0 && next < tokens; home &= home - 1) {
            token_in[std::countr_zero(home)] = next++;
        }
        lanes_->line_up(free ^ home);
        const std::size_t rolls = roll({log_.data(), relay_leg});
        // The log becomes the lanes that sat out each roll of the leg, in another order.
        std::fill(log_.data() + rolls, log_.data() + relay_leg, all_lanes);
        const LaneSet now_home = std::exchange(log_[rolls - 1], home);
        std::uint32_t idle = 0;
        for (std::size_t index = 0; index < relay_leg; ++index) {
            idle += count_lanes(log_[index]);
        }
        tally_.rolls += relay_leg * lane_count - idle;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            spent[lane] += rounds_[lane];
        }
        for (LaneSet arrived = now_home ^ home; arrived != 0; arrived &= arrived - 1) {
            const int lane = std::countr_zero(arrived);
            lengths[token_in[lane]] = std::exchange(spent[lane], 0);
        }
        home = now_home;
    }
    return lengths;
}

void BlockPlayer::play_relay(std::size_t games) {
    count_games(rounds_of_relay(games * seats_));
}

void BlockPlayer::play_apart(const Streams& streams, std::size_t games) {
    std::vector<std::uint64_t> lengths(games * seats_);
    Random seeds(streams.front());
    for (unsigned seat = 0; seat < seats_; ++seat) {
        lanes_ = lanes_by_start_[seat].get();
        lanes_->seed(streams_of_block(seeds.next(), 0));
        if (starts_home_[seat]) {
            continue;
        }
        std::vector<std::uint64_t> own =
            is_relay_ ? rounds_of_relay(games) : std::vector<std::uint64_t>();
        while (own.size() < games) {
            const Lengths abreast = rounds_of_tokens(std::min(lane_count, games - own.size()));
            own.insert(own.end(), abreast.begin(), abreast.end());
        }
        for (std::size_t game = 0; game < games; ++game) {
            lengths[game * seats_ + seat] = own[game];
        }
    }
    count_games(lengths);
}

// Receives the rounds of every token, game by game and seat by seat.
void BlockPlayer::count_games(const std::vector<std::uint64_t>& lengths) {
    for (auto first = lengths.begin(); first != lengths.end(); first += seats_) {
        const auto winner = std::min_element(first, first + seats_);
        tally_.token.add_games(*first, 1);
        tally_.game.add_games(*winner, 1);
        ++tally_.wins[winner - first];
    }
}

void BlockPlayer::play_alone(std::size_t games) {
    walk_tokens(games, [this](std::uint64_t round, LaneSet lanes) {
        tally_.token.add_games(round, count_lanes(lanes));
    });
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
