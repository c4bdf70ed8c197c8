#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "nim/grundy/computed_sequence.hpp"
#include "nim/grundy/witnesses.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::nim {
namespace {

ValueTable first_values(GrundySequence& sequence, Count last, unsigned threads = 1) {
    sequence.reach(last, {.threads = threads});
    ValueTable values;
    for (Count pile = 0; pile <= last; ++pile) {
        values.push_back(static_cast<Nimber>(sequence.value(pile)));
    }
    return values;
}

ValueTable fast_values(const std::string& take, Count last, unsigned threads = 1) {
    const Rules rules(take);
    return first_values(*rules.take().grundy_sequence(), last, threads);
}

// The least value that no move reaches, for a code such as "0.127", or for "grundy". Unoptimised
// and under the sanitizers, anything but plain pointers would take minutes.
__attribute__((no_sanitize("address", "undefined", "thread"))) ValueTable plain_values(
    const std::string& take, std::size_t last) {
    const bool unequal = take == "grundy";
    const std::string digits = unequal ? "4" : "0" + take.substr(2);
    ValueTable table(last + 1);
    std::vector<std::size_t> latest(nimber_count);  // The last pile that reached each value.
    Nimber* const values = table.data();
    std::size_t* const reached = latest.data();
    for (std::size_t pile = 1; pile <= last; ++pile) {
        for (std::size_t taken = 0; taken < digits.size() && taken <= pile; ++taken) {
            const int digit = digits[taken] - '0';
            const std::size_t rest = pile - taken;
            if ((digit & (rest == 0 ? 1 : 2)) != 0) {
                reached[values[rest]] = pile;
            }
            const std::size_t parts = (digit & 4) == 0 ? 0 : (rest - (unequal ? 1 : 0)) / 2;
            for (std::size_t part = 1; part <= parts; ++part) {
                reached[values[part] ^ values[rest - part]] = pile;
            }
        }
        while (reached[values[pile]] == pile) {
            ++values[pile];
        }
    }
    return table;
}

TEST(GrundyValues, MatchThePublishedOnesOnTwoThreads) {
    EXPECT_EQ(fast_values("1..n/2", 15),  // OEIS A025480
              (ValueTable{0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6, 3, 7, 0}));
    EXPECT_EQ(fast_values("grundy", 10),  // OEIS A002188
              (ValueTable{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0}));
    EXPECT_EQ(fast_values("grundy", 100'000, 2).back(), 101);
    EXPECT_EQ(fast_values("0.6", 100'000, 2).back(), 38);
}

TEST(GrundyValues, GuessedBlocksAgreeWithTheDefinitionOnOneThreadOrTwo) {
    // Guessing starts at pile 4,096, and rare piles, which make guesses fail, come later still.
    for (const char* take : {"0.6", "grundy", "0.16", "0.127", "0.56", "0.376"}) {
        const ValueTable expected = plain_values(take, 9000);
        EXPECT_EQ(fast_values(take, 9000, 1), expected) << take;
        EXPECT_EQ(fast_values(take, 9000, 2), expected) << take;
    }
}

TEST(GrundyValues, EveryInstructionSetAgreesWithAPlainLoop) {
    Random random(12);
    ValueTable values(1000);
    std::generate(values.begin(), values.end(), [&] { return random.below(40); });
    const std::vector<Rank> ranks(values.begin(), values.end());
    for (std::uint8_t target = 0; target < 40; ++target) {
        std::vector<Probe> probes(random.below(300));
        std::vector<unsigned> reached(probe_width);
        for (Probe& probe : probes) {
            const auto key = static_cast<unsigned>(random.below(random.coin() ? 32 : 240));
            probe = Probe::of(random.below(900), key);
            for (std::size_t lane = 0; lane < probe_width; ++lane) {
                const unsigned place = values[900 + lane - probe.distance] ^ key;
                reached[lane] |= place < 16 ? 1U << place : 0;
            }
        }
        std::size_t step = 0;
        while (step < 75 && (values[step] ^ values[999 - step]) != target) {
            ++step;
        }
        for (const SplitKernels& kernels : usable_split_kernels()) {
            Marks marks;
            EXPECT_EQ(kernels.mark(&ranks[900], probes, marks),
                      probe_width - std::count(reached.begin(), reached.end(), full_band));
            for (std::size_t lane = 0; lane < probe_width; ++lane) {
                EXPECT_EQ(marks.of(lane), reached[lane]);
            }
            EXPECT_EQ(kernels.first_pair_to(values.data(), &values[999], 75, target), step);
        }
    }
}

TEST(GrundyValues, AWrongGuessIsNeverProved) {
    const OctalCode code{{0, 6}};
    ValueTable values = fast_values("0.6", 26'000);
    const ValueTable proved(values.begin(), values.begin() + 25'000);
    const Rarity rarity(proved);
    const auto first_wrong = [&](std::size_t first, std::size_t end) {
        std::vector<Rank> ranks(values.size());
        std::transform(values.begin(), values.end(), ranks.begin(),
                       [&](Nimber value) { return rarity.rank_of(value); });
        return Witnesses(code, proved, rarity)
            .prove(values.data(), ranks.data(), first, end)
            .first_wrong;
    };
    EXPECT_EQ(first_wrong(25'750, 25'750 + probe_width), std::nullopt);
    values[25'777] = rarity.common_values().back();
    EXPECT_EQ(first_wrong(25'750, 25'750 + probe_width), 25'777U);
    EXPECT_EQ(first_wrong(25'770, 25'778), 25'777U);
    EXPECT_EQ(first_wrong(25'770, 25'777), std::nullopt);
}

std::string random_rule(Random& random) {
    if (random.below(4) == 0) {
        return fmt::format("{},{},{}", random.between(1, 5), random.between(6, 12),
                           random.between(13, 30));
    }
    return fmt::format("0.{:03o}", random.between(1, 511));
}

TEST(GrundyValues, RandomRulesAgreeWithTheDefinitionFarPastTheirPeriods) {
    Random random(11);
    for (int round = 0; round < 100; ++round) {
        const Rules rules(random_rule(random));
        SCOPED_TRACE(rules.take().name());
        const auto fast = rules.take().grundy_sequence();
        ComputedSequence plain(rules.take());
        ASSERT_EQ(first_values(*fast, 600), first_values(plain, 600));
        for (int probe = 0; probe < 20; ++probe) {
            const Count pile = random.between(0, 600);
            const Count target = random.below(8);
            ASSERT_EQ(fast->cuts_to(pile, target, 1000), plain.cuts_to(pile, target, 1000)) << pile;
        }
    }
}

TEST(GrundyValues, ANewRuleGetsThemFromItsCutsAlone) {
    class OddRule final : public TakeRule {
        std::string name() const override { return "odd"; }
        std::string describe() const override { return "takes an odd number from one pile"; }
        Count count_cuts(Pile pile) const override { return (pile.size() + 1) / 2; }
        Cut cut_at(Pile /*pile*/, Count index) const override { return {2 * index + 1}; }
    };
    const OddRule rule;
    const auto values = rule.grundy_sequence();
    EXPECT_EQ(first_values(*values, 5), (ValueTable{0, 1, 0, 1, 0, 1}));
    EXPECT_TRUE(values->is_tame(100, {}));
    EXPECT_FALSE(values->find_period(100, {}).period);  // It repeats, but nothing proves that.
}

TEST(Period, IsTheLeastAndStartsAsEarlyAsItCan) {
    const std::vector<std::tuple<std::string, Count, Count>> known{
        {"1,3", 2, 0},    {"1,3,4", 7, 0},   {"2,5,7", 22, 0},         {"2..5", 7, 0},
        {"0.77", 12, 71}, {"0.137", 34, 52}, {"0.16", 149459, 105351}, {"0.56", 144, 326640},
        {"0.07", 34, 53}};
    for (const auto& [take, length, start] : known) {
        const Rules rules(take);
        const Period period = rules.take().grundy_sequence()->find_period({}, {}).period.value();
        EXPECT_EQ(period.length, length) << take;
        EXPECT_EQ(period.start, start) << take;
    }
}

TEST(Period, IsNotClaimedOnePileBeforeItIsProved) {
    const Rules kayles("kayles");
    EXPECT_FALSE(kayles.take().grundy_sequence()->find_period(166, {}).period);
    EXPECT_TRUE(kayles.take().grundy_sequence()->find_period(167, {}).period);
}

TEST(Period, IsNotFooledByALongRunBeforeTheLargestAmount) {
    const Rules rules("1,1000");  // It looks like period 2 until pile 1,000.
    EXPECT_EQ(rules.take().grundy_sequence()->find_period({}, {}).period.value().length, 1001U);
}

}  // namespace
}  // namespace nimwalk::nim
