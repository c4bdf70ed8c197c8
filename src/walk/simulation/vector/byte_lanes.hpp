// Lanes with 8 bits for each token, which find where it rests by byte shuffles.
// It has no guard, as vector_lanes.cpp includes it once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace nimwalk::walk::HWY_NAMESPACE {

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
template <bool SpecialRolls, std::size_t Pages>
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
                if constexpr (SpecialRolls) {
                    add_widened(taken, part, spent);
                }
                home |= lanes_of(ByteTag(), hn::Eq(cells[part], each_byte(at_home)), part);
            }
        }
        generators_ = generators;
        cells_ = cells;
        for (std::size_t part = 0; SpecialRolls && part < parts; ++part) {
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
        if constexpr (SpecialRolls) {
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

}  // namespace nimwalk::walk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
