// The vectors that hold a number for each lane, and what both kinds of lanes share.
// It has no guard, as vector_lanes.cpp includes it once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace nimwalk::walk::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using LaneTag = hn::ScalableTag<std::uint16_t>;
using WordTag = hn::Repartition<std::uint64_t, LaneTag>;
using Numbers = hn::Vec<LaneTag>;
using Words = hn::Vec<WordTag>;

constexpr std::size_t width = hn::MaxLanes(LaneTag());
constexpr std::size_t parts = lane_count / width;

// A number below 0 wraps round, as it does in a lane's sums.
template <typename Whole>
HWY_INLINE Numbers each(Whole number) {
    return hn::Set(LaneTag(), static_cast<std::uint16_t>(number));
}

// These take a mask from, and give it as, the bits of one part of a set of lanes.
template <typename Tag>
HWY_INLINE hn::Mask<Tag> mask_of(Tag tag, LaneSet lanes, std::size_t part) {
    const std::uint64_t bits = lanes >> (part * hn::MaxLanes(tag));
    return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

template <typename Tag>
HWY_INLINE LaneSet lanes_of(Tag tag, hn::Mask<Tag> mask, std::size_t part) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<LaneSet>(bits << (part * hn::MaxLanes(tag)));
}

using Row = std::array<Numbers, parts>;

// Outside this instruction set, g++ forgets how its vectors must be aligned.
struct alignas(sizeof(Numbers)) Mapping {
    Numbers from;
    Numbers to;
};

constexpr Roll most_looked_up = 128;

inline Roll count_aims(const Rules& rules) {
    return static_cast<Roll>(rules.board().length()) + std::max<Roll>(rules.die().highest(), 1);
}

}  // namespace nimwalk::walk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
