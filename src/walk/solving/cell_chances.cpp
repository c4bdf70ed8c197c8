#include "walk/solving/cell_chances.hpp"

#include <algorithm>
#include <numeric>

namespace nimwalk::walk {

double CellChances::total() const {
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

CellChances CellChances::times(const CellChances& other, double least) const {
    // A piece of the other run stays in the cache while this one slides over it.
    constexpr std::size_t piece = 1024;
    std::vector<double> sums(chances.size() + other.chances.size() - 1);
    for (std::size_t first = 0; first < other.chances.size(); first += piece) {
        const double* const terms = other.chances.data() + first;
        const std::size_t count = std::min(piece, other.chances.size() - first);
        for (std::size_t index = 0; index < chances.size(); ++index) {
            add_scaled(sums.data() + first + index, terms, count, chances[index]);
        }
    }
    std::size_t begin = 0;
    std::size_t end = sums.size();
    while (begin + 1 < end && sums[begin] < least) {
        ++begin;
    }
    while (begin + 1 < end && sums[end - 1] < least) {
        --end;
    }
    return {low + other.low + begin, {sums.data() + begin, sums.data() + end}};
}

void add_scaled(double* sums, const double* terms, std::size_t count, double factor) {
    for (std::size_t index = 0; index < count; ++index) {
        sums[index] += factor * terms[index];
    }
}

}  // namespace nimwalk::walk
