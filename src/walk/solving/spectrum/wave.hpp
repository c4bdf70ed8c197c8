// A way between two cells as its generating function: the sum of chance times z^rounds over all
// that it stands for. It holds that for several complex z at once. Its methods mean what Passage's
// do, and are plain products and sums.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <vector>

namespace nimwalk::walk {

constexpr std::size_t wave_points = 32;

template <typename Real>
struct Wave {
    std::array<Real, wave_points> real{};
    std::array<Real, wave_points> imaginary{};
    bool possible = false;

    static Wave at_once() {
        Wave wave{.possible = true};
        wave.real.fill(1);
        return wave;
    }

    /// Gives NaN at a point where the series does not converge.
    static Wave repeating(const Wave& loop, const Wave& /*way_out*/) {
        Wave laps{.possible = true};
        for (std::size_t point = 0; point < wave_points; ++point) {
            const Real x = loop.real[point];
            const Real y = loop.imaginary[point];
            const Real norm = x * x + y * y < 1 ? (1 - x) * (1 - x) + y * y
                                                : std::numeric_limits<Real>::quiet_NaN();
            laps.real[point] = (1 - x) / norm;
            laps.imaginary[point] = y / norm;
        }
        return laps;
    }

    /// Does nothing: no sum is known to check them by.
    static void rescale(std::vector<Wave>& /*waves*/) {}

    bool is_impossible() const { return !possible; }

    Wave then(const Wave& next) const {
        Wave both;
        both.merge_route(*this, next);
        return both;
    }

    void merge(const Wave& other) {
        possible = true;
        for (std::size_t point = 0; point < wave_points; ++point) {
            real[point] += other.real[point];
            imaginary[point] += other.imaginary[point];
        }
    }

    /// Receives two waves other than this one.
    void merge_route(const Wave& __restrict first, const Wave& __restrict second) {
        possible = true;
        for (std::size_t point = 0; point < wave_points; ++point) {
            real[point] += first.real[point] * second.real[point] -
                           first.imaginary[point] * second.imaginary[point];
            imaginary[point] += first.real[point] * second.imaginary[point] +
                                first.imaginary[point] * second.real[point];
        }
    }
};

}  // namespace nimwalk::walk
