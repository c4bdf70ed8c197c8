#include "walk/simulation/simulator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "base/crew.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"
#include "walk/simulation/block_player.hpp"
#include "walk/simulation/portable_lanes.hpp"

namespace nimwalk::walk {
namespace {

// Threads take blocks in batches of about this many rolls, so that they seldom meet.
constexpr double rolls_a_batch = 1e6;

Moments moments_of_a_game_that_ends(const Rules& rules, Progress& progress) {
    if (rules.board().length() > max_tabled_length) {
        throw Refusal(
            fmt::format("A simulated path has at most {} cells; shorten it, or use solve.",
                        with_commas(max_tabled_length)));
    }
    const Reach reach(rules, progress);
    if (!reach.traps().empty()) {
        throw Refusal(fmt::format(
            "This cannot be simulated, as a token on cell {} can never finish; change the rules, "
            "or use solve for the chance of finishing.",
            rules.token_at(reach.traps().front()).cell));
    }
    Moments moments = find_moments(rules, reach, progress);
    if (!moments.mean.value) {
        throw Refusal(fmt::format("This cannot be simulated, as the mean length of a game is {}.",
                                  moments.mean.reason));
    }
    return moments;
}

double mean_rolls(const Rules& rules, const Moments& moments, Progress& progress) {
    return *(rules.roll_is_round() ? moments
                                   : moments_of_a_game_that_ends(rules.counting_rolls(), progress))
                .mean.value;
}

// Stops a helper's blocks.
class HelperStopped : public std::exception {};

// The blocks of one run, handed out to whichever thread is free.
class BlockQueue {
public:
    BlockQueue(std::uint64_t games, std::uint64_t seed, std::uint64_t batch)
        : games_(games), seed_(seed), batch_(batch * games_a_block) {}

    std::uint64_t batches() const { return (games_ + batch_ - 1) / batch_; }
    double share_taken() const {
        return static_cast<double>(std::min(taken_.load(), games_)) / static_cast<double>(games_);
    }

    Tally play_until_empty(BlockPlayer player) {
        for (auto game = taken_.fetch_add(batch_); game < games_; game = taken_.fetch_add(batch_)) {
            for (const auto end = std::min(game + batch_, games_); game < end;
                 game += games_a_block) {
                player.play(streams_of_block(seed_, game / games_a_block),
                            static_cast<std::size_t>(std::min(games_a_block, end - game)));
            }
        }
        return player.tally();
    }

private:
    std::uint64_t games_;
    std::uint64_t seed_;
    std::uint64_t batch_;  ///< In games: a whole number of blocks.
    std::atomic<std::uint64_t> taken_ = 0;
};

}  // namespace

Simulator::Simulator(Rules rules, Progress& progress)
    : rules_(std::move(rules)), moments_(moments_of_a_game_that_ends(rules_, progress)) {
    const std::size_t starts = rules_.board().starts().size();
    for (unsigned seat = 0; seat < starts; ++seat) {
        by_start_.push_back(rules_.following(rules_.token_at_start(seat)));
        const Rules& own = by_start_.back();
        const Moments moments = seat == 0 ? moments_ : moments_of_a_game_that_ends(own, progress);
        rolls_a_game_ += mean_rolls(own, moments, progress) * (starts > 1 ? 1 : rules_.players());
        if (seat == 0 || !own.is_regular()) {
            moves_.emplace_back(own);
        }
    }
    if (const std::vector<InstructionSet> sets = usable_instruction_sets(); !sets.empty()) {
        instructions_ = sets.front();
    }
}

Tally Simulator::run(std::uint64_t games, std::uint64_t seed, unsigned threads,
                     Progress& progress) const {
    require_reasonable(games);
    if (rolls_a_game_ == 0) {
        Tally tally{.wins = std::vector<std::uint64_t>(rules_.players())};
        tally.token.add_games(0, games);
        tally.game = tally.token;
        tally.wins[0] = games;
        return tally;
    }
    const double rolls_a_block = rolls_a_game_ * games_a_block;
    BlockQueue queue(games, seed, 1 + static_cast<std::uint64_t>(rolls_a_batch / rolls_a_block));
    std::atomic<bool> stopped = false;
    const Crew::Task report = [&] {
        try {
            progress.report("Simulating", queue.share_taken());
        } catch (...) {
            stopped = true;
            throw;
        }
    };
    const Crew::Task check_stopped = [&stopped] {
        if (stopped) {
            throw HelperStopped();
        }
    };
    std::vector<Tally> tallies(
        static_cast<std::size_t>(std::clamp<std::uint64_t>(threads, 1, queue.batches())));
    std::vector<Crew::Task> tasks;
    tasks.reserve(tallies.size());
    for (std::size_t task = 0; task < tallies.size(); ++task) {
        tasks.emplace_back([&, task] {
            try {
                tallies[task] = queue.play_until_empty(
                    {make_lanes(), rules_, task == 0 ? report : check_stopped});
            } catch (const HelperStopped&) {
                // What the listener threw is the reason to give.
            }
        });
    }
    Crew(static_cast<unsigned>(tasks.size())).run(tasks, report);
    for (std::size_t task = 1; task < tallies.size(); ++task) {
        tallies.front().add(tallies[task]);
    }
    return tallies.front();
}

// The limit does not depend on the machine, so that a run is refused everywhere or nowhere.
void Simulator::require_reasonable(std::uint64_t games) const {
    const double most_rolls = fit_vector_lanes(rules_) ? max_vector_rolls : max_portable_rolls;
    const double most_games = most_rolls / std::max(rolls_a_game_, 1.0);
    if (games < 1) {
        throw Refusal("There must be at least 1 game to simulate.");
    }
    if (most_games < lane_count) {
        throw Refusal(fmt::format(
            "One game takes about {:.3g} rolls, which is too long to simulate; use solve.",
            rolls_a_game_));
    }
    if (static_cast<double>(games) > most_games) {
        throw Refusal(fmt::format(
            "{} would take about {:.3g} rolls, and the limit is {:.0e}; set --games to {} or less.",
            counted(games, "game"), rolls_a_game_ * static_cast<double>(games), most_rolls,
            static_cast<std::uint64_t>(most_games)));
    }
}

std::vector<std::unique_ptr<Lanes>> Simulator::make_lanes() const {
    std::vector<std::unique_ptr<Lanes>> lanes;
    for (const Rules& rules : by_start_) {
        const MoveTable& moves = moves_[lanes.size() % moves_.size()];
        lanes.push_back(instructions_ && fit_vector_lanes(rules)
                            ? instructions_->make_lanes(rules, moves)
                            : std::make_unique<PortableLanes>(rules, moves));
    }
    return lanes;
}

}  // namespace nimwalk::walk
