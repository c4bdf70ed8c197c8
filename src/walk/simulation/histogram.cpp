#include "walk/simulation/histogram.hpp"

#include <cmath>

#include "walk/solving/timeline.hpp"

namespace nimwalk::walk {

void Histogram::Sums::add(std::uint64_t length, std::uint64_t count) {
    games += count;
    rounds += count * length;
    squares += Wide{count} * length * length;
}

void Histogram::add_longest_games(std::uint64_t rounds, std::uint64_t games) {
    if (rounds > max_listed_rounds) {
        unlisted_.add(rounds, games);
    } else if (games > 0) {
        counts_.resize(static_cast<std::size_t>(rounds) + 1);
        counts_.back() = games;
    }
}

void Histogram::add(const Histogram& other) {
    for (std::size_t rounds = other.counts_.size(); rounds-- > 0;) {
        add_games(rounds, other.counts_[rounds]);
    }
    unlisted_.games += other.unlisted_.games;
    unlisted_.rounds += other.unlisted_.rounds;
    unlisted_.squares += other.unlisted_.squares;
}

Histogram::Sums Histogram::sums() const {
    Sums all = unlisted_;
    for (std::size_t rounds = 0; rounds < counts_.size(); ++rounds) {
        all.add(rounds, counts_[rounds]);
    }
    return all;
}

double Histogram::mean() const {
    const Sums all = sums();
    return static_cast<double>(all.rounds) / static_cast<double>(all.games);
}

std::optional<double> Histogram::variance() const {
    const Sums all = sums();
    if (all.games < 2) {
        return std::nullopt;
    }
    return static_cast<double>(all.squares * all.games - Wide{all.rounds} * all.rounds) /
           static_cast<double>(Wide{all.games} * (all.games - 1));
}

std::optional<double> Histogram::standard_error() const {
    const std::optional<double> spread = variance();
    return spread ? std::optional(std::sqrt(*spread / static_cast<double>(games()))) : std::nullopt;
}

std::optional<std::uint64_t> Histogram::percentile(unsigned percent) const {
    const std::uint64_t all = games();
    std::uint64_t ended = 0;
    for (std::size_t rounds = 0; rounds < counts_.size(); ++rounds) {
        ended += counts_[rounds];
        if (100 * ended >= percent * all) {
            return rounds;
        }
    }
    return std::nullopt;
}

}  // namespace nimwalk::walk
