#include "nim/grundy/guesses.hpp"

#include <algorithm>

namespace nimwalk::nim {
namespace {

// Returns how many bands hold all but the highest few of the latest values.
unsigned count_usual_bands(const ValueTable& values, const Rarity& rarity) {
    ValueTable latest(values.end() - probe_width, values.end());
    std::nth_element(latest.begin(), latest.begin() + 1, latest.end(), std::greater());
    return rarity.place_of(latest[1]) / band_size + 1;
}

}  // namespace

Guesses::Guesses(const OctalCode& code, const ValueTable& values, const Rarity& rarity)
    : rarity_(rarity),
      applies_(std::all_of(
          values.begin(), values.end(),
          [&rarity](Nimber value) { return rarity.place_of(value) < ranked_bands * band_size; })),
      usual_bands_(count_usual_bands(values, rarity)) {
    for (std::size_t take = 0; applies_ && take < code.digits.size(); ++take) {
        if (code.may_leave_one(take)) {
            add({take, 0});
        }
        for (const Rarity::RarePile part : rarity.piles()) {
            if (code.may_split(take)) {
                add({take + part.size, rarity.place_of(part.value)});
            }
        }
    }
}

void Guesses::add(RareMove move) {
    if (move.distance < probe_width) {
        near_.push_back(move);
        return;
    }
    for (unsigned band = 0; band < ranked_bands; ++band) {
        if (const unsigned key = move.place ^ (band * band_size); key / band_size < ranked_bands) {
            const bool far = move.distance >= 2 * block && band < usual_bands_;
            (far ? far_probes_ : probes_)[band].push_back(Probe::of(move.distance, key));
        }
    }
}

Guesses::HeadStart Guesses::look_ahead(const Rank* ranks, std::size_t pile) const {
    HeadStart bands;
    for (unsigned band = 0; band < usual_bands_; ++band) {
        kernels_.mark(ranks + pile, far_probes_[band], bands[band]);
    }
    return bands;
}

std::size_t Guesses::fill(Nimber* values, Rank* ranks, std::size_t begin, std::size_t end,
                          std::span<const HeadStart> head_starts) const {
    // A band is probed only once some pile of the run has reached all that lie below it.
    std::vector<Marks> bands;
    for (std::size_t pile = begin; pile < end; ++pile) {
        const std::size_t lane = (pile - begin) % probe_width;
        if (lane == 0) {
            bands.clear();
        }
        std::array<std::uint16_t, ranked_bands + 1> near{};
        for (const RareMove move : near_) {
            const unsigned place = ranks[pile - move.distance] ^ move.place;
            near[place / band_size] |= static_cast<std::uint16_t>(1U << (place % band_size));
        }
        unsigned band = 0;
        unsigned reached = full_band;
        for (; reached == full_band && band < ranked_bands; ++band) {
            if (band == bands.size()) {
                bands.push_back(head_starts[(pile - begin) / probe_width][band]);
                kernels_.mark(ranks + pile - lane, probes_[band], bands.back());
            }
            reached = near[band] | bands[band].of(lane);
        }
        const unsigned place = (band - 1) * band_size + std::countr_one(reached);
        if (place >=
            std::min(std::size_t{ranked_bands} * band_size, rarity_.common_values().size())) {
            return pile;
        }
        ranks[pile] = static_cast<Rank>(place);
        values[pile] = rarity_.common_values()[place];
    }
    return end;
}

}  // namespace nimwalk::nim
