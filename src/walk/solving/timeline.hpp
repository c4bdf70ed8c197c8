// The chance of finishing in each round, and the figures that are read from it. Each is given only
// once the rounds not yet played are proved unable to change it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace nimwalk::walk {

/// What is left may be this share of a sum, which is far inside the promised 1e-9.
constexpr double negligible_share = 1e-12;

class Timeline {
public:
    /// Adds the next round, from 0 on. Receives the chances that a token finishes in it, that it
    /// can still finish later, and that it has been trapped.
    void add(double finished, double walking, double trapped);

    /// Returns the number of rounds added.
    std::size_t size() const { return finished_.size(); }

    /// Returns the chance of finishing in each round added.
    const std::vector<double>& finished() const { return finished_; }

    /// Returns the chance that a token has not finished by the end of a round that was added.
    double unfinished_after(std::size_t round) const { return unfinished_[round]; }

    /// Returns the first round after which next to nothing is left to finish, if it has come.
    std::optional<std::size_t> last_round() const { return last_round_; }

    /// Returns whether more rounds could change none of the figures.
    bool is_complete() const { return walking_ == 0 || (last_round_ && mode()); }

    /// Returns the likeliest round, or the first of them, if that is settled.
    std::optional<std::uint64_t> mode() const;

    /// Returns the least k with P(rounds <= k) >= share, if it has come.
    std::optional<std::uint64_t> percentile(double share) const;

private:
    std::vector<double> finished_;
    std::vector<double> unfinished_;
    double total_ = 0;  ///< The sum of finished_.
    double walking_ = 1;
    std::size_t likeliest_ = 0;
    std::optional<std::size_t> last_round_;
};

}  // namespace nimwalk::walk
