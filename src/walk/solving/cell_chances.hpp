// Chances over a run of cells. Read as a polynomial, one of these times another is one walk
// followed by the other.
#pragma once

#include <cstddef>
#include <vector>

namespace nimwalk::walk {

struct CellChances {
    std::size_t low = 0;          ///< The cell of the first chance.
    std::vector<double> chances;  ///< Never empty.

    std::size_t high() const { return low + chances.size() - 1; }
    double total() const;

    /// Returns the product, without the chances at its ends that are below `least`.
    CellChances times(const CellChances& other, double least) const;
};

/// Adds `count` numbers, each times the factor, to as many others.
void add_scaled(double* sums, const double* terms, std::size_t count, double factor);

}  // namespace nimwalk::walk
