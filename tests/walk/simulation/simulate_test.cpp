#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "support/running.hpp"
#include "walk/brute_force.hpp"
#include "walk/settings/rule_text.hpp"
#include "walk/simulation/simulator.hpp"

namespace nimwalk::testing {
namespace {

std::vector<walk::Rules> rules_to_simulate() {
    // The last but one redraws half of its numbers, and the last is too large for a lane.
    std::vector<walk::Rules> all{walk::Rules(), walk::parse_rules({.board = "snakes"}),
                                 walk::parse_rules({.length = "40000", .die = "1..200"}),
                                 walk::parse_rules({.length = "50", .die = "6d6"}),
                                 walk::parse_rules({.length = "60", .die = "7d6"})};
    // These fill the lookup tables, or are one aim too long for them.
    for (const char* length : {"106", "107", "122", "123"}) {
        all.push_back(
            walk::parse_rules({.board = "snakes", .length = length, .overshoot = "bounce"}));
        all.push_back(walk::parse_rules({.board = "snakes",
                                         .length = length,
                                         .start = "0,70",
                                         .die = "0..6",
                                         .jump = {"99:0"},
                                         .again = "0,6",
                                         .wait = {"0:100", "78:1"}}));
    }
    for (Random random(4); all.size() < 68;) {
        const walk::Rules rules = random_walk_rules(random);
        if (walk::Reach(rules).traps().empty() &&
            *walk::Simulator(rules).moments().mean.value < 200) {
            all.push_back(rules);
        }
    }
    return all;
}

TEST(WalkSimulate, EveryInstructionSetPlaysThePortableGames) {
    for (const walk::Rules& rules : rules_to_simulate()) {
        walk::Simulator simulator(rules);
        simulator.use(std::nullopt);
        const walk::Tally plain = simulator.run(1'100, 9);
        EXPECT_EQ(plain.token.games(), 1'100);
        for (const walk::InstructionSet& instructions : walk::usable_instruction_sets()) {
            SCOPED_TRACE(instructions.name + ": " + rules.in_words());
            simulator.use(instructions);
            const walk::Tally tally = simulator.run(1'100, 9);
            EXPECT_EQ(tally.token.counts(), plain.token.counts());
            EXPECT_EQ(tally.game.counts(), plain.game.counts());
            EXPECT_EQ(tally.wins, plain.wins);
            EXPECT_EQ(tally.rolls, plain.rolls);
        }
    }
}

TEST(WalkSimulate, MeansLieNearTheSolvedOnes) {
    for (const walk::Rules& rules : rules_to_simulate()) {
        const walk::Simulator simulator(rules);
        const walk::Moments& exact = simulator.moments();
        EXPECT_NEAR(simulator.run(5'000, 1).token.mean(), *exact.mean.value,
                    5 * std::sqrt(*exact.variance.value / 5'000) + 1e-9)
            << rules.in_words();
    }
}

TEST(WalkSimulate, ThreadsNeverChangeAResult) {
    const std::string command = "walk simulate --games 1000003 --players 2 --seed 3 --threads ";
    const auto json = run_json(command + "1");
    EXPECT_EQ(json, run_json(command + "5"));
    EXPECT_NEAR(json["seat_wins"][0].get<double>() / 1000003, 0.5757433092, 0.0025);
}

// The figures come from a separate program, written from the definition in lanes.hpp.
TEST(WalkSimulate, ASeedKeepsItsGames) {
    EXPECT_EQ(run_json("walk simulate --games 3000 --seed 1")["rolls"], 19118);
    EXPECT_EQ(run_json("walk simulate --games 3000 --seed 2 --board snakes --players 2")["rolls"],
              234513);
}

TEST(WalkSimulate, CountsGamesTooLongToList) {
    const auto json = run_json("walk simulate --length 1000003 --die 1..1 --games 2");
    EXPECT_EQ(json["beyond"], 2);
    EXPECT_EQ(json["mean"], 1000002);
    EXPECT_EQ(json["variance"], 0);
}

TEST(WalkSimulate, StopsEveryThreadWhenTheListenerThrows) {
    struct Impatient final : Progress {
        void report(std::string_view /*task*/, double /*share*/) override {
            throw std::domain_error("enough");
        }
    } listener;
    EXPECT_THROW(walk::Simulator(walk::Rules()).run(100'000'000'000, 1, 3, listener),
                 std::domain_error);
}

TEST(WalkSimulate, RefusesRunsThatWouldNotEnd) {
    EXPECT_THAT(refusal_of("walk simulate --die 2..3 --overshoot stay"),
                ::testing::HasSubstr("cell 9"));
    EXPECT_THAT(refusal_of("walk simulate --games 1e12"), ::testing::HasSubstr("6.33e+12 rolls"));
}

// Each token takes 4 rolls and misses 2 rounds.
TEST(WalkSimulate, ARelayCountsEveryRollAndRound) {
    const auto json =
        run_json("walk simulate --length 5 --die 1 --wait 3:2 --players 3 --games 1030");
    EXPECT_EQ(json["rolls"], 4 * 3 * 1030);
    EXPECT_EQ(json["game"]["histogram"].dump(), "[0,0,0,0,0,0,1030]");
    EXPECT_EQ(run_json("walk simulate --length 41 --die 1 --wait 3:2 --games 50")["rolls"],
              40 * 50);
}

}  // namespace
}  // namespace nimwalk::testing
