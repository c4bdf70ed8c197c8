// The chance of finishing in each round, and the figures that are read from it. Each is given only
// once the rounds not yet played, and the tolerance, are proved unable to change it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "walk/solving/round.hpp"

namespace nimwalk::walk {

/// What is left may be this share of a sum, which is far inside the promised 1e-9.
constexpr double negligible_share = 1e-12;

/// The most rounds that a distribution or a histogram lists.
constexpr std::uint64_t max_listed_rounds = 1'000'000;

class Timeline {
public:
    /// A round that has been found, or found to be too close to call.
    struct Finding {
        std::uint64_t round = 0;
        bool is_sure = true;
    };

    explicit Timeline(Tolerance tolerance = {}) : tolerance_(tolerance) {}

    /// Adds the next round, from 0 on.
    void add(const Round& round);

    /// Returns the number of rounds added.
    std::size_t size() const { return size_; }

    /// Returns the chance of finishing in each round added, up to max_listed_rounds.
    const std::vector<double>& finished() const { return finished_; }

    /// Returns the chance that a token has not finished by the end of one of those.
    double unfinished_after(std::size_t round) const { return unfinished_[round]; }

    /// Returns the first round after which next to nothing is left to finish, if it has come.
    std::optional<std::size_t> last_round() const { return last_round_; }

    /// Returns whether more rounds could change none of the figures.
    bool is_complete() const { return latest_.walking == 0 || (last_round_ && mode()); }

    /// Returns the likeliest round, or the first of them, if that is settled.
    std::optional<Finding> mode() const;

    /// Receives 50, 90 or 99. Returns the least k with P(rounds <= k) >= that, if it has come.
    std::optional<Finding> percentile(unsigned percent) const { return percentiles_.at(percent); }

private:
    void note_percentiles(const Round& round);

    Tolerance tolerance_;
    std::size_t size_ = 0;
    Round latest_;
    std::vector<double> finished_;
    std::vector<double> unfinished_;
    double total_ = 0;  ///< The chance of having finished.
    std::size_t likeliest_ = 0;
    double highest_ = 0;    ///< The chance of that round.
    double runner_up_ = 0;  ///< The highest of any other.
    std::map<unsigned, std::optional<Finding>> percentiles_{{50, {}}, {90, {}}, {99, {}}};
    std::optional<std::size_t> last_round_;
};

}  // namespace nimwalk::walk
