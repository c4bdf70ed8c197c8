#include "nim/grundy/witnesses.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace nimwalk::nim {
namespace {

constexpr std::size_t probes_a_band = 2048;
constexpr std::size_t probes_between_checks = 32;

// So few piles are quicker to finish one by one.
constexpr std::size_t stragglers = 3;

// Returns how often the rests have a rank in each band.
std::array<std::size_t, ranked_bands> band_frequencies(const ValueTable& values,
                                                       const Rarity& rarity) {
    std::array<std::size_t, ranked_bands> frequencies{};
    for (std::size_t pile = values.size() - std::min<std::size_t>(values.size(), 4096);
         pile < values.size(); ++pile) {
        if (const Rank rank = rarity.rank_of(values[pile]); rank != unranked) {
            ++frequencies[rank / band_size];
        }
    }
    return frequencies;
}

// By common value's place: how far back the rest lies, for the first splits that set apart a pile
// of it. They are legal for every pile past the table's end.
std::vector<std::vector<std::size_t>> splits_by_place(const OctalCode& code,
                                                      const ValueTable& values,
                                                      const Rarity& rarity) {
    constexpr std::size_t largest_part = 100'000;
    std::vector<std::vector<std::size_t>> splits(rarity.common_values().size());
    for (std::size_t part = 1;
         part < largest_part && 2 * (part + probe_width) + code.digits.size() < values.size();
         ++part) {
        for (std::size_t take = 0; take < code.digits.size(); ++take) {
            if (code.may_split(take) && rarity.is_common(values[part])) {
                splits[rarity.place_of(values[part])].push_back(take + part);
            }
        }
    }
    return splits;
}

}  // namespace

// Parts of one value tend to fail together, so the values take turns, each as often as the rests
// that it needs are frequent.
Witnesses::Witnesses(const OctalCode& code, const ValueTable& values, const Rarity& rarity)
    : code_(code), rarity_(rarity) {
    const auto frequencies = band_frequencies(values, rarity);
    const auto splits = splits_by_place(code, values, rarity);
    probes_.resize(
        std::min<std::size_t>(splits.size() / band_size + 1, std::size_t{2} * ranked_bands));
    for (unsigned band = 0; band < probes_.size(); ++band) {
        std::vector<std::pair<double, Probe>> turns;
        for (unsigned place = 0; place < splits.size(); ++place) {
            const unsigned key = place ^ (band * band_size);
            const double weight =
                key / band_size < ranked_bands
                    ? std::pow(static_cast<double>(frequencies[key / band_size]), 2)
                    : 0;
            for (std::size_t turn = 0;
                 weight > 0 && turn < std::min<std::size_t>(splits[place].size(), 64); ++turn) {
                turns.emplace_back(static_cast<double>(turn + 1) / weight,
                                   Probe::of(splits[place][turn], key));
            }
        }
        std::stable_sort(turns.begin(), turns.end(), [](const auto& one, const auto& other) {
            return one.first < other.first;
        });
        for (std::size_t turn = 0; turn < std::min(turns.size(), probes_a_band); ++turn) {
            probes_[band].push_back(turns[turn].second);
        }
    }
}

Witnesses::Proof Witnesses::prove(const Nimber* values, const Rank* ranks, std::size_t first,
                                  std::size_t end) const {
    Proof proof;
    // A short last run is moved back over piles already proved, never past the block's end.
    const std::size_t run = std::min(first, end - probe_width);
    const std::vector<Nimber>& targets = rarity_.rare_values();
    std::array<unsigned, probe_width> needed{};  // How many rare values lie below each pile's own.
    for (std::size_t lane = first - run; lane < probe_width; ++lane) {
        needed[lane] = static_cast<unsigned>(
            std::lower_bound(targets.begin(), targets.end(), values[run + lane]) - targets.begin());
    }
    const unsigned most = *std::max_element(needed.begin(), needed.end());
    for (unsigned least = 0; least < most; least += band_size) {
        Marks marks;
        for (std::size_t lane = 0; lane < probe_width; ++lane) {
            marks.set(lane,
                      full_band << (std::clamp(needed[lane], least, least + band_size) - least));
        }
        probe(ranks + run, least / band_size, marks, proof.work);
        for (std::size_t lane = 0; lane < probe_width; ++lane) {
            for (unsigned open = full_band ^ marks.of(lane);
                 open != 0 && run + lane < proof.first_wrong.value_or(end); open &= open - 1) {
                if (!can_reach(values, run + lane, targets[least + std::countr_zero(open)],
                               proof.work)) {
                    proof.first_wrong = run + lane;
                }
            }
        }
    }
    return proof;
}

void Witnesses::probe(const Rank* ranks, std::size_t band, Marks& marks, Count& work) const {
    constexpr Count cost_of_a_probe = 16;
    auto probes = band < probes_.size() ? std::span(probes_[band]) : std::span<const Probe>();
    for (std::size_t lacking = probe_width; lacking > stragglers && !probes.empty();) {
        const std::size_t count = std::min(probes.size(), probes_between_checks);
        lacking = kernels_.mark(ranks, probes.first(count), marks);
        probes = probes.subspan(count);
        work += count * cost_of_a_probe;
    }
}

bool Witnesses::can_reach(const Nimber* values, std::size_t pile, Nimber target,
                          Count& work) const {
    for (std::size_t take = 0; take < code_.digits.size(); ++take) {
        if (code_.may_take(pile, take) && values[pile - take] == target) {
            return true;
        }
        const auto largest = static_cast<std::size_t>(code_.largest_split(pile, take));
        const std::size_t tried =
            kernels_.first_pair_to(values + 1, values + pile - take - 1, largest, target);
        constexpr std::size_t splits_per_step = 8;
        work += tried / splits_per_step;
        if (tried < largest) {
            return true;
        }
    }
    return false;
}

}  // namespace nimwalk::nim
