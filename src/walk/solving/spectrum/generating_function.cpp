#include "walk/solving/spectrum/generating_function.hpp"

#include <cmath>
#include <map>
#include <span>

#include "walk/solving/endings.hpp"
#include "walk/solving/spectrum/wave.hpp"

namespace nimwalk::walk {
namespace {

using Points = std::span<const GeneratingFunction::Point>;
using FineWave = Wave<long double>;
using PlainWave = Wave<double>;

PlainWave rounded(const FineWave& fine) {
    PlainWave wave{.possible = fine.possible};
    for (std::size_t point = 0; point < wave_points; ++point) {
        wave.real[point] = static_cast<double>(fine.real[point]);
        wave.imaginary[point] = static_cast<double>(fine.imaginary[point]);
    }
    return wave;
}

// The ways of rolls and leaps at up to wave_points points, for settle_board.
class WaveMaker {
public:
    WaveMaker(const Rules& rules, Points points, bool by_size, Effort& effort)
        : die_(rules.die()),
          points_(points),
          by_size_(by_size),
          leap_(
              rules,
              [this](std::uint64_t weight, unsigned rounds) {
                  return rounded(fine_roll(weight, rounds));
              },
              effort) {
        // Squaring doubles an error each time, so that alone is done with more digits.
        Leap<FineWave> fine(
            rules,
            [this](std::uint64_t weight, unsigned rounds) { return fine_roll(weight, rounds); },
            effort);
        for (Cell distance = 1; distance <= rules.board().length(); distance *= 2) {
            std::vector<PlainWave> ways;
            for (const FineWave& way : fine.across(distance)) {
                ways.push_back(rounded(way));
            }
            leap_.learn_doubling(std::move(ways));
        }
    }

    const PlainWave& roll(std::uint64_t weight, unsigned rounds) {
        const auto [known, is_new] = rolls_.try_emplace({weight, rounds});
        if (is_new) {
            known->second = as_asked(rounded(fine_roll(weight, rounds)));
        }
        return known->second;
    }

    std::vector<PlainWave> across(Cell distance) {
        std::vector<PlainWave> ways = leap_.across(distance);
        for (std::size_t index = 0; by_size_ && index < ways.size(); ++index) {
            ways[index] = as_asked(ways[index]);
        }
        return ways;
    }

private:
    FineWave fine_roll(std::uint64_t weight, unsigned rounds) const {
        const long double chance = static_cast<long double>(weight) / die_.outcomes();
        FineWave wave{.possible = true};
        for (std::size_t index = 0; index < points_.size(); ++index) {
            const long double size = chance * std::exp(points_[index].growth * rounds);
            wave.real[index] = size * std::cos(points_[index].angle * rounds);
            wave.imaginary[index] = size * std::sin(points_[index].angle * rounds);
        }
        return wave;
    }

    PlainWave as_asked(PlainWave wave) const {
        for (std::size_t point = 0; by_size_ && point < wave_points; ++point) {
            wave.real[point] =
                std::hypot(wave.real[point], std::exchange(wave.imaginary[point], 0));
        }
        return wave;
    }

    const Die& die_;
    Points points_;
    bool by_size_;
    Leap<PlainWave> leap_;
    std::map<std::pair<std::uint64_t, unsigned>, PlainWave> rolls_;
};

}  // namespace

std::vector<std::complex<double>> GeneratingFunction::at(const std::vector<Point>& points) const {
    return solve(points, false);
}

std::vector<double> GeneratingFunction::bounds_at(const std::vector<Point>& points) const {
    std::vector<double> bounds;
    for (const std::complex<double> value : solve(points, true)) {
        bounds.push_back(value.real());
    }
    return bounds;
}

std::vector<std::complex<double>> GeneratingFunction::solve(const std::vector<Point>& points,
                                                            bool by_size) const {
    std::vector<std::complex<double>> values;
    while (values.size() < points.size()) {
        const std::size_t count = std::min(wave_points, points.size() - values.size());
        WaveMaker maker(rules_, {points.data() + values.size(), count}, by_size, effort_);
        const PlainWave home =
            settle_board<PlainWave>(rules_, whole_journey(rules_), maker, effort_).home;
        for (std::size_t point = 0; point < count; ++point) {
            values.emplace_back(home.real[point], home.imaginary[point]);
        }
    }
    return values;
}

}  // namespace nimwalk::walk
