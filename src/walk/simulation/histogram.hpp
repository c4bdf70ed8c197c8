// How many games took each number of rounds. It holds whole numbers only, so that histograms add
// up to the same result in any order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace nimwalk::walk {

class Histogram {
public:
    /// Counts games that took this many rounds.
    void add_games(std::uint64_t rounds, std::uint64_t games) {
        if (rounds < counts_.size()) {
            counts_[static_cast<std::size_t>(rounds)] += games;
        } else {
            add_longest_games(rounds, games);
        }
    }

    void add(const Histogram& other);

    /// Returns the number of games of each length, from 0 to the longest up to max_listed_rounds.
    const std::vector<std::uint64_t>& counts() const { return counts_; }

    /// Returns the number of games that were longer than that.
    std::uint64_t unlisted() const { return unlisted_.games; }

    std::uint64_t games() const { return sums().games; }

    /// Returns the rounds of all the games together.
    std::uint64_t rounds() const { return sums().rounds; }

    /// Returns the mean of the rounds of one game or more.
    double mean() const;

    /// These return the sample variance and the standard error of the mean, given two games or
    /// more.
    std::optional<double> variance() const;
    std::optional<double> standard_error() const;

    /// Returns the fewest rounds within which this percentage of the games ended, if it is listed.
    std::optional<std::uint64_t> percentile(unsigned percent) const;

private:
    __extension__ using Wide = unsigned __int128;

    struct Sums {
        std::uint64_t games = 0;
        std::uint64_t rounds = 0;
        Wide squares = 0;

        void add(std::uint64_t length, std::uint64_t count);
    };

    void add_longest_games(std::uint64_t rounds, std::uint64_t games);
    Sums sums() const;

    std::vector<std::uint64_t> counts_;
    Sums unlisted_;
};

}  // namespace nimwalk::walk
