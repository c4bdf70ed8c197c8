// Highway includes this file again for each instruction set.
#include "walk/simulation/vector_lanes.hpp"

#if __has_include(<hwy/highway.h>)

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "walk/simulation/vector_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || HWY_TARGET == NIMWALK_NEON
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

// Several of Random's generators, side by side.
struct Generators {
    Words s0, s1, s2, s3;

    HWY_INLINE Numbers next() {
        const Words turned = hn::RotateRight<64 - 7>(hn::Add(hn::ShiftLeft<2>(s1), s1));
        const Words shifted = hn::ShiftLeft<17>(s1);
        s2 = hn::Xor(s2, s0);
        s3 = hn::Xor(s3, s1);
        s1 = hn::Xor(s1, s2);
        s0 = hn::Xor(s0, s3);
        s2 = hn::Xor(s2, shifted);
        s3 = hn::RotateRight<64 - 45>(s3);
        return hn::BitCast(LaneTag(), hn::Add(hn::ShiftLeft<3>(turned), turned));
    }
};

using Row = std::array<Numbers, parts>;

// Outside this instruction set, g++ forgets how its vectors must be aligned.
struct alignas(sizeof(Numbers)) Mapping {
    Numbers from;
    Numbers to;
};

// Turns aims into the cells where tokens rest. It compares with each detour in turn, or on a small
// board with many, looks them up sixteen at a time.
class alignas(sizeof(Numbers)) Detours {
public:
    explicit Detours(const MoveTable& moves) {
        for (const Roll aim : moves.detours()) {
            const MoveTable::Landing landing = moves.landing(aim);
            if (landing.stays == 0 && landing.cell != aim) {
                changes_.push_back({each(aim), each(aim ^ landing.cell)});
            }
        }
        const Roll aims = moves.last() + std::max<Roll>(moves.die().highest(), 1);
        if (moves.die().walks_backward() || aims > 128 ||
            static_cast<Roll>(changes_.size()) * 16 < aims + 16) {
            return;
        }
        // A lookup gives 0 once its index is below 0, so a lane meets every page up to its own.
        // Each page therefore holds its difference from the one before.
        changes_.clear();
        const auto change_at = [&](Roll aim) {
            return aim < 0 || aim >= aims ? 0 : aim ^ moves.landing(aim).cell;
        };
        for (Roll first = 0; first < aims; first += 16) {
            alignas(16) std::array<std::uint8_t, 16> page{};
            for (Roll aim = first; aim < first + 16; ++aim) {
                page[aim - first] = static_cast<std::uint8_t>(change_at(aim) ^ change_at(aim - 16));
            }
            pages_.push_back({hn::LoadDup128(ByteTag(), page.data())});
        }
    }

    HWY_INLINE Row rests_of(const Row& aims) const {
        Row rests = aims;
        for (const Mapping& change : changes_) {
            for (std::size_t part = 0; part < parts; ++part) {
                const auto here = hn::Eq(aims[part], change.from);
                rests[part] = hn::Xor(rests[part], hn::IfThenElseZero(here, change.to));
            }
        }
        if (!pages_.empty()) {
            look_up(rests);
        }
        return rests;
    }

private:
    using ByteTag = hn::Repartition<std::uint8_t, LaneTag>;

    struct alignas(sizeof(Numbers)) Page {
        hn::Vec<ByteTag> bytes;
    };

    // Two parts share one vector, a byte each.
    HWY_INLINE void look_up(Row& aims) const {
        const ByteTag bytes;
        for (std::size_t part = 0; part < parts; part += 2) {
            auto index = hn::BitCast(bytes, hn::Or(aims[part], hn::ShiftLeft<8>(aims[part + 1])));
            auto both = index;
            for (const Page& page : pages_) {
                both = hn::Xor(both, hn::TableLookupBytesOr0(page.bytes,
                                                             hn::And(index, hn::Set(bytes, 0x8f))));
                index = hn::Sub(index, hn::Set(bytes, 16));
            }
            aims[part] = hn::And(hn::BitCast(LaneTag(), both), each(0xff));
            aims[part + 1] = hn::ShiftRight<8>(hn::BitCast(LaneTag(), both));
        }
    }

    std::vector<Mapping> changes_;  ///< By aim, the bits that turn it into its rest.
    std::vector<Page> pages_;       ///< The same bits, if they are looked up instead.
};

// The house rules have a class of their own, so that other games pay nothing for them.
template <bool HouseRules>
class alignas(sizeof(Numbers)) VectorLanes final : public Lanes {
public:
    VectorLanes(const Rules& rules, const MoveTable& moves)
        : outcomes_(each(rules.die().outcomes())),
          surplus_(each(lane_numbers % rules.die().outcomes())),
          lowest_(each(rules.die().lowest())),
          start_(each(rules.followed().cell)),
          last_(each(rules.board().length())),
          detours_(moves) {
        const Die& die = rules.die();
        if (die.outcomes() != die.faces().size() ||
            static_cast<Roll>(die.outcomes()) != die.highest() - die.lowest() + 1) {
            std::uint64_t outcome = 0;
            for (const Die::Face& face : die.faces()) {
                faces_.push_back({each(outcome), each(face.value)});
                outcome += face.weight;
            }
        }
        // The aims that stay lie beyond all the others, at either end.
        Roll nearest = std::min<Roll>(die.lowest(), 0);
        Roll furthest = moves.last() + std::max<Roll>(die.highest(), 0);
        for (const Roll aim : moves.detours()) {
            if (moves.landing(aim).stays != 0) {
                nearest = aim < 1 ? aim + 1 : nearest;
                furthest = aim < 1 ? furthest : std::min(furthest, aim - 1);
            }
        }
        nearest_aim_ = each(nearest);
        aim_range_ = each(furthest - nearest);
        for (const Roll face : rules.again()) {
            rounds_by_roll_.push_back({each(face), each(moves.usual_rounds(face))});
        }
        for (const auto& wait : rules.board().waits()) {
            rounds_by_rest_.push_back({each(wait.first), each(1 + wait.second)});
        }
    }

    void seed(const Streams& streams) override {
        cells_.fill(last_);
        for (std::size_t part = 0; part < parts; ++part) {
            const auto words = [&](std::size_t word) {
                std::array<std::uint64_t, width / lanes_a_stream> column{};
                for (std::size_t stream = 0; stream < column.size(); ++stream) {
                    column[stream] = streams[part * column.size() + stream][word];
                }
                return column;
            };
            generators_[part] = {
                hn::LoadU(WordTag(), words(0).data()), hn::LoadU(WordTag(), words(1).data()),
                hn::LoadU(WordTag(), words(2).data()), hn::LoadU(WordTag(), words(3).data())};
        }
    }

    void line_up(LaneSet lanes) override {
        for (std::size_t part = 0; part < parts; ++part) {
            const LaneSet mine = lanes >> (part * width);
            const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(mine),
                                                    static_cast<std::uint8_t>(mine >> 8U)};
            cells_[part] =
                hn::IfThenElse(hn::LoadMaskBits(LaneTag(), bytes.data()), start_, cells_[part]);
        }
    }

    std::size_t play(HomeLog log, LaneRounds& rounds) override {
        // Local copies can stay in registers.
        std::array<Generators, parts> generators = generators_;
        Row cells = cells_;
        Row spent;
        spent.fill(each(0));
        std::size_t played = 0;
        for (LaneSet home = 0; home != all_lanes && played < log.size(); log[played++] = home) {
            move(cells, faces_of(draw_outcomes(generators)), spent);
            home = lanes_home(cells);
        }
        generators_ = generators;
        cells_ = cells;
        for (std::size_t part = 0; HouseRules && part < parts; ++part) {
            hn::StoreU(spent[part], LaneTag(), rounds.data() + part * width);
        }
        return played;
    }

private:
    // Returns more than 0 in each lane whose number would bias the die.
    HWY_INLINE Numbers bias_of(Numbers numbers) const {
        return hn::SaturatedSub(surplus_, hn::Mul(numbers, outcomes_));
    }

    HWY_INLINE bool any_biased(const Row& numbers) const {
        Numbers bias = each(0);
        for (const Numbers& part : numbers) {
            bias = hn::Or(bias, bias_of(part));
        }
        return !hn::AllTrue(LaneTag(), hn::Eq(bias, each(0)));
    }

    HWY_INLINE Row draw_outcomes(std::array<Generators, parts>& generators) const {
        Row numbers;
        for (std::size_t part = 0; part < parts; ++part) {
            numbers[part] = generators[part].next();
        }
        while (HWY_UNLIKELY(any_biased(numbers))) {
            for (std::size_t part = 0; part < parts; ++part) {
                numbers[part] = hn::IfThenElse(hn::Eq(bias_of(numbers[part]), each(0)),
                                               numbers[part], generators[part].next());
            }
        }
        for (Numbers& part : numbers) {
            part = hn::MulHigh(part, outcomes_);
        }
        return numbers;
    }

    HWY_INLINE Row faces_of(const Row& outcomes) const {
        Row rolls;
        for (std::size_t part = 0; part < parts; ++part) {
            rolls[part] = hn::Add(outcomes[part], lowest_);
        }
        for (const Mapping& face : faces_) {
            for (std::size_t part = 0; part < parts; ++part) {
                rolls[part] =
                    hn::IfThenElse(hn::Lt(outcomes[part], face.from), rolls[part], face.to);
            }
        }
        return rolls;
    }

    HWY_INLINE void move(Row& cells, const Row& rolls, Row& spent) const {
        Row aims;
        for (std::size_t part = 0; part < parts; ++part) {
            aims[part] = hn::Add(cells[part], rolls[part]);
        }
        const Row rests = detours_.rests_of(aims);
        for (std::size_t part = 0; part < parts; ++part) {
            const auto home = hn::Eq(cells[part], last_);
            auto idle = hn::Or(home, hn::Eq(aims[part], cells[part]));
            Numbers ahead = aims[part];
            if constexpr (HouseRules) {
                const auto backward = hn::TestBit(rolls[part], each(0x8000));
                idle = hn::Or(idle, hn::And(backward, hn::Eq(cells[part], each(0))));
                ahead = hn::Sub(ahead, nearest_aim_);
            }
            const auto moved = hn::AndNot(idle, hn::Eq(hn::Min(ahead, aim_range_), ahead));
            cells[part] = hn::IfThenElse(moved, rests[part], cells[part]);
            if constexpr (HouseRules) {
                const Numbers rounds = rounds_of(rolls[part], cells[part], moved);
                spent[part] = hn::Add(spent[part], hn::IfThenZeroElse(home, rounds));
            }
        }
    }

    HWY_INLINE Numbers rounds_of(Numbers rolls, Numbers rests, hn::Mask<LaneTag> moved) const {
        Numbers rounds = each(1);
        for (const Mapping& again : rounds_by_roll_) {
            rounds = hn::IfThenElse(hn::Eq(rolls, again.from), again.to, rounds);
        }
        Numbers halting = hn::IfThenElseZero(hn::Eq(rests, last_), each(1));
        for (const Mapping& wait : rounds_by_rest_) {
            halting = hn::Or(halting, hn::IfThenElseZero(hn::Eq(rests, wait.from), wait.to));
        }
        return hn::Max(rounds, hn::IfThenElseZero(moved, halting));
    }

    HWY_INLINE LaneSet lanes_home(const Row& cells) const {
        LaneSet home = 0;
        for (std::size_t part = 0; part < parts; ++part) {
            std::array<std::uint8_t, 8> bytes{};
            hn::StoreMaskBits(LaneTag(), hn::Eq(cells[part], last_), bytes.data());
            home |= (bytes[0] | LaneSet{bytes[1]} << 8U) << (part * width);
        }
        return home;
    }

    Numbers outcomes_;
    Numbers surplus_;
    Numbers lowest_;
    Numbers start_;
    Numbers last_;
    Numbers nearest_aim_;         ///< A token that aims before this stays where it is.
    Numbers aim_range_;           ///< So does one that aims more than this past it.
    std::vector<Mapping> faces_;  ///< Each face by its first outcome; empty for a fair range.
    Detours detours_;
    std::vector<Mapping> rounds_by_roll_;
    std::vector<Mapping> rounds_by_rest_;
    std::array<Generators, parts> generators_{};
    Row cells_{};
};

std::unique_ptr<Lanes> make_vector_lanes(const Rules& rules, const MoveTable& moves) {
    // make_unique is compiled for the plain processor, and these constructors must not be.
    Lanes* const lanes = rules.has_house_rules()
                             ? static_cast<Lanes*>(new VectorLanes<true>(rules, moves))
                             : new VectorLanes<false>(rules, moves);
    return std::unique_ptr<Lanes>(lanes);
}

}  // namespace nimwalk::walk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif

#if !defined(HWY_ONCE) || HWY_ONCE
namespace nimwalk::walk {

std::vector<InstructionSet> usable_instruction_sets() {
    std::vector<InstructionSet> sets;
#ifdef HWY_TARGETS
#if HWY_TARGETS & HWY_AVX2
    if (processor_has_avx2()) {
        sets.push_back({"AVX2", N_AVX2::make_vector_lanes});
    }
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (processor_has_ssse3()) {
        sets.push_back({"SSSE3", N_SSSE3::make_vector_lanes});
    }
#endif
#if NIMWALK_NEON
    sets.push_back({"NEON", HWY_STATIC_DISPATCH(make_vector_lanes)});
#endif
#endif
    return sets;
}

bool fit_vector_lanes(const Rules& rules) {
    constexpr std::size_t most_comparisons = 300;
    const Die& die = rules.die();
    const Board& board = rules.board();
    const auto overshoots =
        static_cast<Cell>(std::max<Roll>(die.highest(), 0) - std::min<Roll>(die.lowest(), 0));
    return rules.is_regular() && board.length() + overshoots < lane_numbers &&
           die.outcomes() < lane_numbers &&
           board.jumps().size() + board.waits().size() + rules.again().size() + overshoots <=
               most_comparisons;
}

}  // namespace nimwalk::walk
#endif
