// Highway includes this file again for each instruction set.
#include "walk/simulation/vector_lanes.hpp"

#if __has_include(<hwy/highway.h>)

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "walk/simulation/vector_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || \
    HWY_TARGET == NIMWALK_NEON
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

// The die, rolled in every lane at once.
class alignas(sizeof(Numbers)) Dice {
public:
    using State = std::array<Generators, parts>;

    explicit Dice(const Die& die)
        : outcomes_(each(die.outcomes())),
          surplus_(each(lane_numbers % die.outcomes())),
          lowest_(each(die.lowest())) {
        if (die.outcomes() != die.faces().size() ||
            static_cast<Roll>(die.outcomes()) != die.highest() - die.lowest() + 1) {
            std::uint64_t outcome = 0;
            for (const Die::Face& face : die.faces()) {
                faces_.push_back({each(outcome), each(face.value)});
                outcome += face.weight;
            }
        }
    }

    static void seed(const Streams& streams, State& generators) {
        for (std::size_t part = 0; part < parts; ++part) {
            const auto words = [&](std::size_t word) {
                std::array<std::uint64_t, width / lanes_a_stream> column{};
                for (std::size_t stream = 0; stream < column.size(); ++stream) {
                    column[stream] = streams[part * column.size() + stream][word];
                }
                return column;
            };
            generators[part] = {
                hn::LoadU(WordTag(), words(0).data()), hn::LoadU(WordTag(), words(1).data()),
                hn::LoadU(WordTag(), words(2).data()), hn::LoadU(WordTag(), words(3).data())};
        }
    }

    HWY_INLINE Row roll(State& generators) const {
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
        Row rolls;
        for (std::size_t part = 0; part < parts; ++part) {
            numbers[part] = hn::MulHigh(numbers[part], outcomes_);
            rolls[part] = hn::Add(numbers[part], lowest_);
        }
        for (const Mapping& face : faces_) {
            for (std::size_t part = 0; part < parts; ++part) {
                rolls[part] =
                    hn::IfThenElse(hn::Lt(numbers[part], face.from), rolls[part], face.to);
            }
        }
        return rolls;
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

    Numbers outcomes_;
    Numbers surplus_;
    Numbers lowest_;
    std::vector<Mapping> faces_;  ///< Each face by its first outcome; empty for a fair range.
};

constexpr Roll most_looked_up = 128;

Roll count_aims(const Rules& rules) {
    return static_cast<Roll>(rules.board().length()) + std::max<Roll>(rules.die().highest(), 1);
}

// Returns whether it pays to look every aim up, which costs the same for any number of jumps.
bool is_looked_up(const Rules& rules) {
    return !rules.board().jumps().empty() && !rules.die().walks_backward() &&
           count_aims(rules) <= most_looked_up;
}

// Turns aims into the cells where tokens rest, by comparing them with each detour in turn.
class ComparedRests {
public:
    explicit ComparedRests(const MoveTable& moves) {
        for (const Roll aim : moves.detours()) {
            const MoveTable::Landing landing = moves.landing(aim);
            if (landing.stays == 0 && landing.cell != aim) {
                changes_.push_back({each(aim), each(aim ^ landing.cell)});
            }
        }
    }

    HWY_INLINE Row of(const Row& aims) const {
        Row rests = aims;
        for (const Mapping& change : changes_) {
            for (std::size_t part = 0; part < parts; ++part) {
                const auto here = hn::Eq(aims[part], change.from);
                rests[part] = hn::Xor(rests[part], hn::IfThenElseZero(here, change.to));
            }
        }
        return rests;
    }

private:
    std::vector<Mapping> changes_;  ///< By aim, the bits that turn it into its rest.
};

#if HWY_TARGET == HWY_AVX3
// Does the same by lookups. One part is the whole row, and one instruction has 64 entries.
class alignas(sizeof(Numbers)) LookedUpRests {
public:
    explicit LookedUpRests(const MoveTable& moves) {
        for (Roll aim = 0; aim < moves.last() + std::max<Roll>(moves.die().highest(), 1); ++aim) {
            rests_[aim] = static_cast<std::uint16_t>(moves.landing(aim).cell);
        }
    }

    HWY_INLINE Row of(const Row& aims) const {
        const auto is_high = hn::TestBit(aims[0], each(2 * width));
        return {hn::IfThenElse(is_high, from(2 * width, aims[0]), from(0, aims[0]))};
    }

private:
    HWY_INLINE Numbers from(std::size_t first, Numbers aims) const {
        return {_mm512_permutex2var_epi16(hn::Load(LaneTag(), &rests_[first]).raw, aims.raw,
                                          hn::Load(LaneTag(), &rests_[first + width]).raw)};
    }

    std::array<std::uint16_t, most_looked_up> rests_{};
};
#endif

// The house rules have a class of their own, so that other games pay nothing for them.
template <bool HouseRules, typename Rests>
class alignas(sizeof(Numbers)) VectorLanes final : public Lanes {
public:
    VectorLanes(const Rules& rules, const MoveTable& moves)
        : dice_(rules.die()),
          start_(each(rules.followed().cell)),
          last_(each(moves.last())),
          rests_(moves) {
        const Die& die = rules.die();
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
        Dice::seed(streams, generators_);
    }

    void line_up(LaneSet lanes) override {
        for (std::size_t part = 0; part < parts; ++part) {
            cells_[part] = hn::IfThenElse(mask_of(LaneTag(), lanes, part), start_, cells_[part]);
        }
    }

    std::size_t play(HomeLog log, LaneRounds& rounds) override {
        // Local copies can stay in registers.
        Dice::State generators = generators_;
        Row cells = cells_;
        Row spent;
        spent.fill(each(0));
        std::size_t played = 0;
        for (LaneSet home = 0; home != all_lanes && played < log.size(); log[played++] = home) {
            move(cells, dice_.roll(generators), spent);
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
    HWY_INLINE void move(Row& cells, const Row& rolls, Row& spent) const {
        Row aims;
        for (std::size_t part = 0; part < parts; ++part) {
            aims[part] = hn::Add(cells[part], rolls[part]);
        }
        const Row rests = rests_.of(aims);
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
            home |= lanes_of(LaneTag(), hn::Eq(cells[part], last_), part);
        }
        return home;
    }

    Dice dice_;
    Numbers start_;
    Numbers last_;
    Numbers nearest_aim_;  ///< A token that aims before this stays where it is.
    Numbers aim_range_;    ///< So does one that aims more than this past it.
    Rests rests_;
    std::vector<Mapping> rounds_by_roll_;
    std::vector<Mapping> rounds_by_rest_;
    Dice::State generators_{};
    Row cells_{};
};

#if HWY_TARGET == HWY_AVX3
template <bool HouseRules>
Lanes* new_lanes(const Rules& rules, const MoveTable& moves) {
    return is_looked_up(rules)
               ? static_cast<Lanes*>(new VectorLanes<HouseRules, LookedUpRests>(rules, moves))
               : new VectorLanes<HouseRules, ComparedRests>(rules, moves);
}
#else
using ByteTag = hn::Repartition<std::uint8_t, LaneTag>;
using Bytes = hn::Vec<ByteTag>;

constexpr std::size_t byte_width = hn::MaxLanes(ByteTag());
constexpr std::size_t byte_parts = lane_count / byte_width;
constexpr Roll page_size = 16;
constexpr std::size_t most_pages = most_looked_up / page_size;

template <typename Whole>
HWY_INLINE Bytes each_byte(Whole number) {
    return hn::Set(ByteTag(), static_cast<std::uint8_t>(number));
}

// A vector of bytes stands for two parts of a row.
HWY_INLINE Bytes narrowed(const Row& row, std::size_t part) {
    return hn::ConcatEven(ByteTag(), hn::BitCast(ByteTag(), row[2 * part + 1]),
                          hn::BitCast(ByteTag(), row[2 * part]));
}

HWY_INLINE void add_widened(Bytes bytes, std::size_t part, Row& row) {
    const hn::Half<ByteTag> half;
    row[2 * part] = hn::Add(row[2 * part], hn::PromoteTo(LaneTag(), hn::LowerHalf(half, bytes)));
    row[2 * part + 1] =
        hn::Add(row[2 * part + 1], hn::PromoteTo(LaneTag(), hn::UpperHalf(half, bytes)));
}

// Gives 0 for an index below 0, and otherwise the entry for its lowest four bits.
HWY_INLINE Bytes look_up(Bytes page, Bytes index) {
#if HWY_ARCH_X86
    return hn::TableLookupBytesOr0(page, index);
#else
    return hn::TableLookupBytesOr0(page, hn::And(index, each_byte(0x8f)));
#endif
}

// A byte for each token, for a board whose aims all fit so many pages, and a die that never walks
// backward. Each aim is looked up, so jumps cost nothing, however many there are.
template <bool HouseRules, std::size_t Pages>
class alignas(sizeof(Numbers)) ByteLanes final : public Lanes {
public:
    ByteLanes(const Rules& rules, const MoveTable& moves)
        : dice_(rules.die()), start_(each_byte(rules.followed().cell)) {
        Roll furthest = count_aims(rules) - 1;
        while (moves.landing(furthest).stays != 0) {
            --furthest;
        }
        furthest_aim_ = each_byte(furthest);
        const auto rest_of = [&](Roll aim) -> unsigned {
            const unsigned cell = aim < 0 || aim > furthest ? 0 : moves.landing(aim).cell;
            return cell == moves.last() ? at_home : cell;
        };
        // A lane meets every page up to its own, so each holds its difference from the one before.
        for (std::size_t page = 0; page < Pages; ++page) {
            alignas(page_size) std::array<std::uint8_t, page_size> entries{};
            for (Roll entry = 0; entry < page_size; ++entry) {
                const Roll aim = static_cast<Roll>(page) * page_size + entry;
                entries[entry] = static_cast<std::uint8_t>(rest_of(aim) ^ rest_of(aim - page_size));
            }
            pages_[page] = hn::LoadDup128(ByteTag(), entries.data());
        }
        for (const Roll face : rules.again()) {
            again_.push_back({each_byte(face), each_byte(0)});
        }
        for (const auto& wait : rules.board().waits()) {
            waits_.push_back({each_byte(wait.first), each_byte(1 + wait.second)});
        }
    }

    void seed(const Streams& streams) override {
        cells_.fill(each_byte(at_home));
        Dice::seed(streams, generators_);
    }

    void line_up(LaneSet lanes) override {
        for (std::size_t part = 0; part < byte_parts; ++part) {
            cells_[part] = hn::IfThenElse(mask_of(ByteTag(), lanes, part), start_, cells_[part]);
        }
    }

    std::size_t play(HomeLog log, LaneRounds& rounds) override {
        Dice::State generators = generators_;
        std::array<Bytes, byte_parts> cells = cells_;
        Row spent;
        spent.fill(each(0));
        std::size_t played = 0;
        for (LaneSet home = 0; home != all_lanes && played < log.size(); log[played++] = home) {
            const Row rolls = dice_.roll(generators);
            home = 0;
            for (std::size_t part = 0; part < byte_parts; ++part) {
                const Bytes taken = move(cells[part], narrowed(rolls, part));
                if constexpr (HouseRules) {
                    add_widened(taken, part, spent);
                }
                home |= lanes_of(ByteTag(), hn::Eq(cells[part], each_byte(at_home)), part);
            }
        }
        generators_ = generators;
        cells_ = cells;
        for (std::size_t part = 0; HouseRules && part < parts; ++part) {
            hn::StoreU(spent[part], LaneTag(), rounds.data() + part * width);
        }
        return played;
    }

private:
    static constexpr unsigned at_home =
        0x80;  ///< Stands for the last cell. Pages see it as below 0.

    struct alignas(sizeof(Numbers)) Entry {
        Bytes key;
        Bytes rounds;
    };

    // Gives 0 for an aim at which a token stays.
    template <std::size_t First, std::size_t Count>
    HWY_INLINE Bytes rests_of(Bytes aims) const {
        if constexpr (Count == 1) {
            const hn::RebindToSigned<ByteTag> signs;
            const auto index =
                hn::SaturatedSub(hn::BitCast(signs, aims), hn::Set(signs, First * page_size));
            return look_up(pages_[First], First == 0 ? aims : hn::BitCast(ByteTag(), index));
        } else {  // In halves, so that the lookups need not wait for each other.
            return hn::Xor(rests_of<First, Count / 2>(aims),
                           rests_of<First + Count / 2, Count - Count / 2>(aims));
        }
    }

    // Returns the rounds spent. Each roll must wait for the one before, so the way from a cell to
    // the next is kept short: a token that is home, or rolls 0, just aims past the board.
    HWY_INLINE Bytes move(Bytes& cells, Bytes rolls) const {
        const auto was_home = hn::Eq(cells, each_byte(at_home));
        const Bytes idle = hn::VecFromMask(ByteTag(), hn::Eq(rolls, each_byte(0)));
        const Bytes aims = hn::SaturatedAdd(cells, hn::Or(rolls, idle));
        const auto moves = hn::Eq(hn::Min(aims, furthest_aim_), aims);
        cells = hn::Or(rests_of<0, Pages>(aims), hn::IfThenZeroElse(moves, cells));

        Bytes rounds = each_byte(1);
        if constexpr (HouseRules) {
            for (const Entry& face : again_) {
                rounds = hn::IfThenZeroElse(hn::Eq(rolls, face.key), rounds);
            }
            rounds =
                hn::Or(rounds, hn::IfThenElseZero(hn::Eq(cells, each_byte(at_home)), each_byte(1)));
            for (const Entry& wait : waits_) {
                rounds =
                    hn::IfThenElse(hn::And(moves, hn::Eq(cells, wait.key)), wait.rounds, rounds);
            }
        }
        return hn::IfThenZeroElse(was_home, rounds);
    }

    Dice dice_;
    Bytes start_;
    Bytes furthest_aim_;                ///< A token that aims past this stays.
    std::array<Bytes, Pages> pages_{};  ///< Together, each aim's rest.
    std::vector<Entry> again_;
    std::vector<Entry> waits_;
    Dice::State generators_{};
    std::array<Bytes, byte_parts> cells_{};
};

template <bool HouseRules>
Lanes* new_lanes(const Rules& rules, const MoveTable& moves) {
    if (!is_looked_up(rules)) {
        return new VectorLanes<HouseRules, ComparedRests>(rules, moves);
    }
    if (count_aims(rules) > most_looked_up - page_size) {
        return new ByteLanes<HouseRules, most_pages>(rules, moves);
    }
    return new ByteLanes<HouseRules, most_pages - 1>(rules, moves);  // 100 cells and a d6 or two.
}
#endif

// make_unique is compiled for the plain processor, and these constructors must not be.
std::unique_ptr<Lanes> make_vector_lanes(const Rules& rules, const MoveTable& moves) {
    return std::unique_ptr<Lanes>(rules.has_house_rules() ? new_lanes<true>(rules, moves)
                                                          : new_lanes<false>(rules, moves));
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
#if HWY_TARGETS & HWY_AVX3
    if (processor_has_avx512()) {
        sets.push_back({"AVX-512", N_AVX3::make_vector_lanes});
    }
#endif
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
