// Lanes with 16 bits for each token.
// It has no guard, as vector_lanes.cpp includes it once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace nimwalk::walk::HWY_NAMESPACE {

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

// Special rolls have a class of their own, so that other games pay nothing for them.
template <bool SpecialRolls, typename Rests>
class alignas(sizeof(Numbers)) WideLanes final : public Lanes {
public:
    WideLanes(const Rules& rules, const MoveTable& moves)
        : dice_(rules.die()),
          start_(each(rules.followed().cell)),
          last_(each(moves.last())),
          rests_(moves) {
        const Die& die = rules.die();
        // The aims that stay lie beyond all the others, at either end.
        Roll nearest = std::min<Roll>(die.lowest(), 0);
        Roll furthest = moves.last() + std::max<Roll>(die.highest(), 0);
        for (const Roll aim : moves.detours()) {
            if (moves.landing(aim).stays == 0) {
                continue;
            }
            if (aim < 1) {
                nearest = aim + 1;
            } else {
                furthest = std::min(furthest, aim - 1);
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
        for (std::size_t part = 0; SpecialRolls && part < parts; ++part) {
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
            if constexpr (SpecialRolls) {
                const auto backward = hn::TestBit(rolls[part], each(0x8000));
                idle = hn::Or(idle, hn::And(backward, hn::Eq(cells[part], each(0))));
                ahead = hn::Sub(ahead, nearest_aim_);
            }
            const auto moved = hn::AndNot(idle, hn::Eq(hn::Min(ahead, aim_range_), ahead));
            cells[part] = hn::IfThenElse(moved, rests[part], cells[part]);
            if constexpr (SpecialRolls) {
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

}  // namespace nimwalk::walk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
