// A chance for every cell of a board, which knows the few stretches where they are not all 0.
#pragma once

#include <cstddef>
#include <vector>

namespace nimwalk::walk {

class Layer {
public:
    struct Span {
        std::size_t low = 0;
        std::size_t high = 0;  ///< Included.
        bool fed = false;      ///< Whether chance has just dropped into it from elsewhere.

        std::size_t size() const { return high - low + 1; }
    };

    explicit Layer(std::size_t cells) : chances_(cells) {}

    bool has_cells() const { return !chances_.empty(); }

    /// A cell that is given a chance through these must be covered too.
    double& operator[](std::size_t cell) { return chances_[cell]; }
    void cover(Span span);

    /// Adds to a cell's chance, and covers it.
    void add(std::size_t cell, double chance) {
        chances_[cell] += chance;
        if (spans_.empty() || cell < spans_[covered_].low || cell > spans_[covered_].high) {
            spans_.push_back({cell, cell, true});
        }
    }

    /// Drops the chances below `least`, and puts the spans in order, apart. Returns what is left.
    double tidy(double least);

    /// Makes the chances of a span 0.
    void wipe(Span span);
    void clear();

    const std::vector<Span>& spans() const { return spans_; }

private:
    void join_spans();

    std::vector<double> chances_;  ///< 0 outside the spans.
    std::vector<Span> spans_;
    std::size_t covered_ = 0;  ///< The span that most additions fall into.
};

}  // namespace nimwalk::walk
