#include "walk/solving/layer.hpp"

#include <algorithm>

namespace nimwalk::walk {

void Layer::cover(Span span) {
    covered_ = spans_.size();
    spans_.push_back(span);
}

double Layer::tidy(double least) {
    join_spans();
    double total = 0;
    for (Span& span : spans_) {
        for (std::size_t cell = span.low; cell <= span.high; ++cell) {
            if (chances_[cell] < least) {
                chances_[cell] = 0;
            }
            total += chances_[cell];
        }
        while (span.low < span.high && chances_[span.high] == 0) {
            --span.high;
        }
        while (span.low < span.high && chances_[span.low] == 0) {
            ++span.low;
        }
    }
    std::erase_if(spans_, [this](const Span& span) { return chances_[span.low] == 0; });
    covered_ = 0;
    return total;
}

void Layer::wipe(Span span) {
    std::fill_n(&chances_[span.low], span.size(), 0.0);
}

void Layer::clear() {
    for (const Span& span : spans_) {
        wipe(span);
    }
    spans_.clear();
    covered_ = 0;
}

void Layer::join_spans() {
    constexpr std::size_t widest_gap = 64;  // Passing over fewer zeros is cheaper than a span.
    std::sort(spans_.begin(), spans_.end(),
              [](const Span& one, const Span& other) { return one.low < other.low; });
    std::size_t kept = 0;
    for (const Span span : spans_) {
        if (kept > 0 && span.low <= spans_[kept - 1].high + widest_gap) {
            Span& before = spans_[kept - 1];
            before = {before.low, std::max(before.high, span.high), before.fed || span.fed};
        } else {
            spans_[kept++] = span;
        }
    }
    spans_.resize(kept);
}

}  // namespace nimwalk::walk
