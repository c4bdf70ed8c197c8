// G(z), the sum over k of z^k times the chance that a token finishes in round k. The elimination
// that gives the mean gives it too, at a cost that follows the jumps and not the length.
#pragma once

#include <complex>
#include <vector>

#include "walk/rules/rules.hpp"
#include "walk/solving/effort.hpp"

namespace nimwalk::walk {

class GeneratingFunction {
public:
    /// The point z = exp(growth + i * angle).
    struct Point {
        long double angle = 0;
        long double growth = 0;
    };

    /// Receives rules that can be leapt over. Both must outlive it. Any method throws TooTangled.
    GeneratingFunction(const Rules& rules, Effort& effort) : rules_(rules), effort_(effort) {}

    std::vector<std::complex<double>> at(const std::vector<Point>& points) const;

    /// Returns bounds on |G|, or NaN where there is none. Each roll and leap counts by its size
    /// alone, so routes cannot cancel, and the bound changes smoothly from point to point.
    std::vector<double> bounds_at(const std::vector<Point>& points) const;

private:
    std::vector<std::complex<double>> solve(const std::vector<Point>& points, bool by_size) const;

    const Rules& rules_;
    Effort& effort_;
};

}  // namespace nimwalk::walk
