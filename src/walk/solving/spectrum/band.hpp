// The part of a token's distribution that lies between two frequencies. The bands add up to the
// whole. Quick ripples die away long before the game does, so a high band is short, and a low band
// is smooth; either way, few values of the generating function are enough.
#pragma once

#include <cstdint>
#include <vector>

#include "walk/solving/spectrum/generating_function.hpp"

namespace nimwalk::walk {

constexpr double half_turn = 3.141592653589793;

/// The angles of a band. Its edges are soft, so that what happens in a round stays near that round.
struct Window {
    double low = 0;           ///< 0 for the first band.
    double high = half_turn;  ///< half_turn for the last.

    double first_angle() const;
    double last_angle() const;

    /// Returns the band's share of an angle.
    double share(double angle) const;

    /// Returns the width of its sharpest edge.
    double edge() const;
};

class Band {
public:
    /// Receives the angles, and the round after which they hold next to nothing.
    Band(Window window, double last_round);

    /// Returns the points at which it needs the generating function.
    std::vector<GeneratingFunction::Point> points() const;
    std::uint64_t count_points() const { return last_point_ + 1 - first_point_; }

    /// Receives the values at those points.
    void fill(const std::vector<std::complex<double>>& values);

    /// Returns the first round in which it holds nothing more.
    std::uint64_t end() const { return end_; }

    /// Returns a bound on its part in any one round.
    double height() const { return height_; }

    /// Returns its part of the chance of a round before end().
    double at(std::uint64_t round) const;

private:
    std::uint64_t period() const { return stride_ * size_; }
    long double angle_of(std::uint64_t point) const;

    Window window_;
    std::uint64_t end_;
    std::uint64_t stride_ = 1;  ///< The rounds from one sample to the next.
    std::uint64_t size_ = 1;    ///< The samples in a period: a power of 2.
    std::uint64_t first_point_ = 0;
    std::uint64_t last_point_ = 0;
    double height_ = 0;
    std::vector<double> samples_;  ///< A period of them, and then the first few again.
    std::vector<double> weights_;  ///< Of the samples round a round, by its place in a stride.
};

}  // namespace nimwalk::walk
