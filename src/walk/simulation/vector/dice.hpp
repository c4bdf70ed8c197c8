// Random numbers and rolls for every lane at once.
// It has no guard, as vector_lanes.cpp includes it once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace nimwalk::walk::HWY_NAMESPACE {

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

}  // namespace nimwalk::walk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
