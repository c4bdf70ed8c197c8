#include "walk/solving/spectrum/band.hpp"

#include <algorithm>
#include <cmath>

namespace nimwalk::walk {
namespace {

// An edge is this much of its angle wide. So many widths away, it is within 1e-16 of 0 or 1, and
// twice as many rounds, divided by the width, hold all that it smears.
constexpr double edge_share = 1.0 / 100;
constexpr double edge_reach = 6;

// Between samples, a bell curve fills in. With four times the samples that the highest angle needs,
// this width (in strides) and so many samples keep its error below 1e-15.
constexpr double oversampling = 4;
constexpr double bell_width = 1.55;
constexpr std::size_t bell_samples = 28;
constexpr std::size_t samples_before = bell_samples / 2 - 1;

double share_below(double edge, double angle) {
    if (edge <= 0 || edge >= half_turn) {
        return edge <= 0 ? 0 : 1;
    }
    return std::erfc((angle - edge) / (edge * edge_share)) / 2;
}

// Cooley and Tukey's fast Fourier transform, in Stockham's order. The size is a power of 2.
void fourier_transform(std::vector<std::complex<double>>& values) {
    const std::size_t half = values.size() / 2;
    std::vector<std::complex<double>> next(values.size());
    for (std::size_t run = 1; run <= half; run *= 2) {
        for (std::size_t first = 0; first < half; first += run) {
            const std::complex<double> turn = std::polar(
                1.0, -half_turn * static_cast<double>(first) / static_cast<double>(half));
            for (std::size_t index = first; index < first + run; ++index) {
                next[first + index] = values[index] + values[index + half];
                next[first + index + run] = (values[index] - values[index + half]) * turn;
            }
        }
        values.swap(next);
    }
}

std::vector<double> bell_weights(std::uint64_t stride) {
    std::vector<double> weights;
    for (std::uint64_t offset = 0; offset < stride; ++offset) {
        for (std::size_t sample = 0; sample < bell_samples; ++sample) {
            const double away = (static_cast<double>(offset) / static_cast<double>(stride) +
                                 samples_before - static_cast<double>(sample)) /
                                bell_width;
            weights.push_back(std::exp(-away * away / 2) / (bell_width * std::sqrt(2 * half_turn)));
        }
    }
    return weights;
}

}  // namespace

double Window::first_angle() const {
    return low * (1 - edge_reach * edge_share);
}

double Window::last_angle() const {
    return std::min(high * (1 + edge_reach * edge_share), half_turn);
}

double Window::share(double angle) const {
    return share_below(high, angle) - share_below(low, angle);
}

double Window::edge() const {
    return (low > 0 ? low : high) * edge_share;
}

// What is smeared before round 0 comes round at the end of the period, so that has room too.
Band::Band(Window window, double last_round) : window_(window) {
    const double smear = 2 * edge_reach / window.edge();
    end_ = static_cast<std::uint64_t>(last_round + smear);
    const auto rounds = static_cast<std::uint64_t>(last_round + 2 * smear);
    const double widest = std::max(half_turn / (oversampling * window.last_angle()), 1.0);
    while (size_ * static_cast<std::uint64_t>(widest) < rounds) {
        size_ *= 2;
    }
    stride_ = (rounds + size_ - 1) / size_;
    const double points_an_angle = static_cast<double>(period()) / (2 * half_turn);
    first_point_ = static_cast<std::uint64_t>(window.first_angle() * points_an_angle);
    last_point_ = std::min(static_cast<std::uint64_t>(window.last_angle() * points_an_angle) + 1,
                           period() / 2);
}

long double Band::angle_of(std::uint64_t point) const {
    return 2 * 3.14159265358979323846264338327950288L * point / period();
}

std::vector<GeneratingFunction::Point> Band::points() const {
    std::vector<GeneratingFunction::Point> points;
    for (std::uint64_t point = first_point_; point <= last_point_; ++point) {
        points.push_back({angle_of(point)});
    }
    return points;
}

void Band::fill(const std::vector<std::complex<double>>& values) {
    const double bell = stride_ > 1 ? bell_width * static_cast<double>(stride_) : 0;
    std::vector<std::complex<double>> terms(static_cast<std::size_t>(size_));
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::uint64_t point = first_point_ + index;
        const auto angle = static_cast<double>(angle_of(point));
        // A point stands for its mirror image too, unless it is its own.
        const double count = point == 0 || 2 * point == period() ? 1 : 2;
        const std::complex<double> term =
            values[index] * (count * window_.share(angle) / static_cast<double>(period()));
        height_ += std::abs(term);
        // The bell curve will dull this angle, so it is made as much sharper first.
        terms[static_cast<std::size_t>(point)] = term * std::exp(bell * angle * bell * angle / 2);
    }
    fourier_transform(terms);
    for (std::size_t sample = 0; sample < terms.size() + bell_samples; ++sample) {
        samples_.push_back(terms[(sample - samples_before) % terms.size()].real());
    }
    weights_ = bell_weights(stride_);
}

double Band::at(std::uint64_t round) const {
    const double* const samples = samples_.data() + round / stride_;
    if (stride_ == 1) {
        return samples[samples_before];
    }
    const double* const weights = weights_.data() + round % stride_ * bell_samples;
    double even = 0;  // Two sums, so that neither waits for the other.
    double odd = 0;
    for (std::size_t sample = 0; sample < bell_samples; sample += 2) {
        even += samples[sample] * weights[sample];
        odd += samples[sample + 1] * weights[sample + 1];
    }
    return even + odd;
}

}  // namespace nimwalk::walk
