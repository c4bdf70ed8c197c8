#include "nim/grundy/split_kernels.hpp"

#include "base/vector_targets.hpp"

// Highway compiles the middle of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nim/grundy/split_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || HWY_TARGET == NIMWALK_NEON
HWY_BEFORE_NAMESPACE();
namespace nimwalk::nim::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

std::size_t mark(const Rank* ranks, std::span<const Probe> probes, Marks& marks) {
    using Bytes = hn::ScalableTag<std::uint8_t>;
    constexpr std::size_t lanes = hn::MaxLanes(Bytes());
    constexpr std::size_t parts = probe_width / lanes;
    alignas(16) static constexpr std::array<std::uint8_t, 32> bits{
        1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0,  0,  0,  0,
        0, 0, 0, 0, 0,  0,  0,  0,   1, 2, 4, 8, 16, 32, 64, 128};
    const auto low_bits = hn::LoadDup128(Bytes(), bits.data());
    const auto high_bits = hn::LoadDup128(Bytes(), bits.data() + 16);
    // A look-up gives 0 for an index past 15 on ARM, but on x86 only for one past 127.
    const auto bias = hn::Set(Bytes(), HWY_ARCH_ARM ? 0 : 128 - band_size);
    std::array<hn::Vec<Bytes>, parts> low;
    std::array<hn::Vec<Bytes>, parts> high;
    for (std::size_t part = 0; part < parts; ++part) {
        low[part] = hn::LoadU(Bytes(), &marks.low[part * lanes]);
        high[part] = hn::LoadU(Bytes(), &marks.high[part * lanes]);
    }
#pragma GCC unroll 2
    for (const Probe& probe : probes) {
        const auto key =
            hn::BitCast(Bytes(), hn::Set(hn::Repartition<std::uint32_t, Bytes>(), probe.keys));
        const Rank* const rests = ranks - probe.distance;
#pragma GCC unroll 4
        for (std::size_t part = 0; part < parts; ++part) {
            const auto place =
                hn::SaturatedAdd(hn::Xor(hn::LoadU(Bytes(), rests + part * lanes), key), bias);
            low[part] = hn::Or(low[part], hn::TableLookupBytesOr0(low_bits, place));
            high[part] = hn::Or(high[part], hn::TableLookupBytesOr0(high_bits, place));
        }
    }
    std::size_t full = 0;
    for (std::size_t part = 0; part < parts; ++part) {
        hn::StoreU(low[part], Bytes(), &marks.low[part * lanes]);
        hn::StoreU(high[part], Bytes(), &marks.high[part * lanes]);
        full +=
            hn::CountTrue(Bytes(), hn::Eq(hn::And(low[part], high[part]), hn::Set(Bytes(), 0xff)));
    }
    return probe_width - full;
}

std::size_t first_pair_to(const Nimber* rising, const Nimber* falling, std::size_t count,
                          Nimber target) {
    const hn::CappedTag<Nimber, 16> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto wanted = hn::Set(tag, target);
    std::size_t step = 0;
    for (; step + lanes <= count; step += lanes) {
        const auto parts = hn::LoadU(tag, rising + step);
        const auto rests = hn::Reverse(tag, hn::LoadU(tag, falling - (step + lanes - 1)));
        const auto lane = hn::FindFirstTrue(tag, hn::Eq(hn::Xor(parts, rests), wanted));
        if (lane >= 0) {
            return step + static_cast<std::size_t>(lane);
        }
    }
    while (step < count && (rising[step] ^ *(falling - step)) != target) {
        ++step;
    }
    return step;
}

}  // namespace nimwalk::nim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimwalk::nim {

namespace {

std::size_t mark_plainly(const Rank* ranks, std::span<const Probe> probes, Marks& marks) {
    std::size_t lacking = 0;
    for (std::size_t lane = 0; lane < probe_width; ++lane) {
        unsigned bits = marks.of(lane);
        for (const Probe probe : probes) {
            const auto place = static_cast<Rank>(*(ranks + lane - probe.distance) ^ probe.keys);
            bits |= place < band_size ? 1U << place : 0;
        }
        marks.set(lane, bits);
        lacking += bits == full_band ? 0 : 1;
    }
    return lacking;
}

std::size_t first_pair_plainly(const Nimber* rising, const Nimber* falling, std::size_t count,
                               Nimber target) {
    std::size_t step = 0;
    while (step < count && (rising[step] ^ *(falling - step)) != target) {
        ++step;
    }
    return step;
}

}  // namespace

const std::vector<SplitKernels>& usable_split_kernels() {
    static const std::vector<SplitKernels> usable = [] {
        std::vector<SplitKernels> kernels;
#if HWY_TARGETS & HWY_AVX2
        if (processor_has_avx2()) {
            kernels.push_back({N_AVX2::mark, N_AVX2::first_pair_to});
        }
#endif
#if HWY_TARGETS & HWY_SSSE3
        if (processor_has_ssse3()) {
            kernels.push_back({N_SSSE3::mark, N_SSSE3::first_pair_to});
        }
#endif
#if NIMWALK_NEON
        kernels.push_back({HWY_STATIC_DISPATCH(mark), HWY_STATIC_DISPATCH(first_pair_to)});
#endif
        kernels.push_back({mark_plainly, first_pair_plainly});
        return kernels;
    }();
    return usable;
}

}  // namespace nimwalk::nim
#endif
