#include "walk/solving/spectrum/spectrum.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "walk/solving/leap.hpp"
#include "walk/solving/spectrum/wave.hpp"

namespace nimwalk::walk {
namespace {

// What each band may leave out, as a chance.
constexpr double band_tail = 1e-14;

// Chernoff's bound: if G grows to `size` at exp(growth), all but band_tail lies before this round.
double last_round_for(double size, double growth) {
    return std::isnan(size) ? std::numeric_limits<double>::infinity()
                            : std::max(std::log(size / band_tail), 0.0) / growth;
}

struct Decay {
    double growth = 0;
    double last_round = std::numeric_limits<double>::infinity();
};

// Returns the best such bound at an angle, of growths that fall from `most` by so many octaves.
Decay best_decay(const GeneratingFunction& function, double angle, double most, double octaves) {
    std::vector<GeneratingFunction::Point> points;
    points.reserve(wave_points);
    for (std::size_t point = 0; point < wave_points; ++point) {
        points.push_back(
            {angle, most * std::exp2(-octaves * static_cast<double>(point) / wave_points)});
    }
    const std::vector<double> sizes = function.bounds_at(points);
    Decay best{most};
    for (std::size_t point = 0; point < wave_points; ++point) {
        const auto growth = static_cast<double>(points[point].growth);
        if (const double last = last_round_for(sizes[point], growth); last < best.last_round) {
            best = {growth, last};
        }
    }
    return best;
}

// Looks widely for the best growth up to `most`, and then closely.
Decay decay_at(const GeneratingFunction& function, double angle, double most) {
    const double rough = best_decay(function, angle, most, 16).growth;
    return best_decay(function, angle, std::min(most, rough * std::sqrt(2.0)), 1);
}

// Returns the variance that each round over plain cells adds to the time of arriving.
double variance_a_round(const Rules& rules) {
    const auto mean_of = [&rules](const auto& worth) {
        double mean = 0;
        for (const Die::Face& face : rules.die().faces()) {
            mean += rules.die().chance_of(face) *
                    worth(static_cast<double>(face.value), rules.usual_rounds(face.value));
        }
        return mean;
    };
    const double cells = mean_of([](double value, double /*spent*/) { return value; });
    const double rounds = mean_of([](double /*value*/, double spent) { return spent; });
    return mean_of([&](double value, double spent) {
               return std::pow(spent - value * rounds / cells, 2);
           }) /
           rounds;
}

// Returns the bands that hold anything, not yet filled. Throws TooTangled if one is too long.
std::vector<Band> plan_bands(const Rules& rules, const GeneratingFunction& function, double mean) {
    const double longest = decay_at(function, 0, 256 / (1 + mean)).last_round;
    // The bound falls away from angle 0 within about this. A die such as 1,3 makes it rise again
    // elsewhere, but in no narrower peak, so looking this often cannot miss one.
    const double peak = 1 / std::sqrt(variance_a_round(rules) * longest);
    if (longest > max_spectrum_rounds || std::isnan(peak) || peak < 1e-6) {
        throw TooTangled();
    }
    std::vector<Band> bands;
    for (Window window{0, 6 * peak}; window.low < half_turn;
         window = {window.high, 1.5 * window.high}) {
        if (window.high > 1) {
            window.high = half_turn;
        }
        const double first = window.first_angle();
        const double growth = decay_at(function, first, window.edge()).growth;
        std::vector<GeneratingFunction::Point> points{{window.last_angle(), growth}};
        points.push_back({first, growth});
        while (points.back().angle + 2 * peak < window.last_angle()) {
            points.push_back({points.back().angle + 2 * peak, growth});
        }
        double last_round = 0;
        for (const double size : function.bounds_at(points)) {
            last_round = std::max(last_round, last_round_for(size, growth));
        }
        if (last_round > max_spectrum_rounds) {
            throw TooTangled();
        }
        if (last_round > 0) {
            bands.emplace_back(window, last_round);
        }
    }
    return bands;
}

// Reports the share of a known amount of work, whatever share one solving says that it has done.
class SpectrumProgress final : public Progress {
public:
    explicit SpectrumProgress(Progress& progress) : progress_(progress) {}

    void report(std::string_view /*task*/, double /*share*/) override {
        progress_.report("Solving at each frequency", share_);
    }
    void set_share(double share) { share_ = share; }

private:
    Progress& progress_;
    double share_ = 0;
};

}  // namespace

std::optional<Spectrum> Spectrum::of(const Rules& rules, const Moments& moments, std::uint64_t work,
                                     Progress& progress) {
    constexpr double least_finishing = 1e-3;  // Below it, the tolerance would swamp the figures.
    const double finishing = moments.finish_probability.value.value_or(0);
    if (!can_leap(rules) || finishing < least_finishing) {
        return std::nullopt;
    }
    try {
        SpectrumProgress listener(progress);
        Effort effort(listener, 100'000, work, max_held_passages / wave_points);
        const GeneratingFunction function(rules, effort);
        function.at({{}});
        const std::uint64_t one_solving = effort.spent();
        std::vector<Band> bands = plan_bands(rules, function, moments.rounds_to_settle);
        std::uint64_t expected = effort.spent();
        for (const Band& band : bands) {
            expected += (band.count_points() / wave_points + 1) * one_solving;
        }
        if (expected > work) {
            return std::nullopt;
        }
        for (Band& band : bands) {
            listener.set_share(static_cast<double>(effort.spent()) / static_cast<double>(expected));
            band.fill(function.at(band.points()));
        }
        Spectrum spectrum(std::move(bands), finishing, rules.roll_is_round());
        return spectrum.agrees_with(moments, progress) ? std::optional(std::move(spectrum))
                                                       : std::nullopt;
    } catch (const TooTangled&) {
        return std::nullopt;
    }
}

Spectrum::Spectrum(std::vector<Band> bands, double finishing, bool roll_is_round)
    : bands_(std::move(bands)),
      roll_is_round_(roll_is_round),
      trapped_(1 - finishing),
      walking_(finishing) {
    for (const Band& band : bands_) {
        end_ = std::max(end_, band.end());
    }
}

double Spectrum::chance_of(std::uint64_t round) const {
    double chance = 0;
    for (const Band& band : bands_) {
        chance += round < band.end() ? band.at(round) : 0;
    }
    return chance;
}

// Rounding has no useful bound in advance, so it is measured, against figures found another way.
bool Spectrum::agrees_with(const Moments& moments, Progress& progress) const {
    long double left = walking_;
    long double lowest = left;
    long double mean = 0;
    for (std::uint64_t round = 0; round < end_; ++round) {
        if (round % 65'536 == 0) {
            progress.report("Checking the rounds",
                            static_cast<double>(round) / static_cast<double>(end_));
        }
        left -= chance_of(round);
        lowest = std::min(lowest, left);
        mean += left;
    }
    constexpr double allowed = spectrum_error_bound / 10;
    const long double mean_gap = moments.mean.value ? std::abs(mean - *moments.mean.value) : 0;
    return std::abs(left) < allowed && lowest > -allowed &&
           mean_gap < allowed * static_cast<double>(end_);
}

Round Spectrum::next() {
    const auto before = static_cast<double>(walking_);
    const double finished = chance_of(round_);
    walking_ = round_ < end_ ? walking_ - finished : 0;
    const double rolls = roll_is_round_ ? before : std::numeric_limits<double>::quiet_NaN();
    return {finished, std::max(static_cast<double>(walking_), 0.0), trapped_,
            round_++ == 0 ? 0 : rolls};
}

Tolerance Spectrum::tolerance() const {
    Tolerance tolerance{.walking = spectrum_error_bound};
    for (const Band& band : bands_) {
        tolerance.finished += spectrum_error_bound * band.height() + band_tail;
    }
    return tolerance;
}

}  // namespace nimwalk::walk
