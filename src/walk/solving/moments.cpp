#include "walk/solving/moments.hpp"

#include <cmath>
#include <limits>

#include "walk/solving/endings.hpp"
#include "walk/solving/passage.hpp"

namespace nimwalk::walk {
namespace {

using Decimal = Figure<double>;

Decimal if_in_range(double number, bool in_range) {
    return in_range ? Decimal::of(number)
                    : Decimal::missing("out of reach: beyond the range of a decimal; try --exact");
}

Moments by_elimination(const Rules& rules, Progress& progress) {
    constexpr double unknown = std::numeric_limits<double>::infinity();
    try {
        Effort effort(progress, 100'000);
        const Endings<Passage> endings = find_endings<Passage>(rules, whole_journey(rules), effort);
        Passage settled = endings.home;
        settled.merge(endings.trapped);
        const double finishing = endings.home.chance / settled.chance;
        // A chance that was too small to hold may have been tried once in every round.
        return {if_in_range(finishing, finishing / (1 + settled.mean) >= least_trusted_chance),
                finite_figure(endings.home.mean), finite_figure(endings.home.variance),
                std::fmin(settled.mean, unknown)};  // NaN becomes unknown.
    } catch (const TooTangled& tangle) {
        const auto missing = Decimal::missing(std::string("out of reach: ") + tangle.what());
        return {missing, missing, missing, unknown};
    }
}

}  // namespace

Figure<double> finite_figure(double number) {
    return if_in_range(number, std::isfinite(number));
}

Moments find_moments(const Rules& rules, const Reach& reach, Progress& progress) {
    if (!reach.can_finish()) {
        const auto infinite = Decimal::missing("infinite: the game never ends");
        return {Decimal::of(0), infinite, infinite, 0};
    }
    Moments moments = by_elimination(rules, progress);
    if (reach.traps().empty()) {
        moments.finish_probability = Decimal::of(1);
    } else {
        moments.mean = moments.variance = Decimal::missing("infinite: the game may never end");
    }
    return moments;
}

}  // namespace nimwalk::walk
