#include <gmock/gmock.h>

#include "nimwalk/nim.hpp"
#include "nimwalk/walk.hpp"
#include "support/running.hpp"

namespace nimwalk {
namespace {

TEST(NimLibrary, SolvesAndMoves) {
    Nim kayles("kayles", "wins");
    EXPECT_EQ(kayles.after({5}, {0, 1, 2}), (Nim::Piles{2, 2}));
    EXPECT_EQ(kayles.grundy(5), 4U);
    EXPECT_EQ(kayles.period().value().starts_at, 71U);

    const Nim::Solution solution = Nim().solve({35});
    EXPECT_TRUE(solution.wins);
    EXPECT_EQ(solution.winning_moves.at(0).take, 4U);
    EXPECT_THAT(solution.reason, ::testing::HasSubstr("Leave 31"));
}

TEST(NimLibrary, PlaysTheNamedGames) {
    Nim wythoff("wythoff");
    EXPECT_EQ(wythoff.after({4, 6}, wythoff.computer_move({4, 6}, "smart")), (Nim::Piles{3, 5}));
    EXPECT_THROW(wythoff.grundy(5), Refusal);
    Nim fibonacci("fibonacci", "wins");
    EXPECT_TRUE(fibonacci.solve({11}).wins);
    EXPECT_FALSE(fibonacci.solve({11}, 1).wins);
}

TEST(NimLibrary, RefusesWhatIsNoMove) {
    Nim nim;
    EXPECT_TRUE(nim.allows({7}, {0, 3}));
    EXPECT_FALSE(nim.allows({7}, {0, 4}));
    EXPECT_THROW(nim.after({7}, {1, 1}), Refusal);
    EXPECT_THROW(nim.computer_move({}, "novice"), Refusal);
    EXPECT_THROW(nim.grundy(UINT64_MAX), Refusal);
    EXPECT_THROW(Nim("thirds"), Refusal);
}

TEST(WalkLibrary, SolvesSnakesAndLadders) {
    const Walk snakes({.board = "snakes", .players = "2"});
    EXPECT_EQ(snakes.land(0, 1), 38U);
    EXPECT_THROW(snakes.land(100, 1), Refusal);
    const Walk::Solution solution = snakes.solve();
    EXPECT_NEAR(solution.mean.value(), 39.225122308235, 1e-9);
    EXPECT_EQ(solution.median, 32U);
    EXPECT_NEAR(solution.seat_odds.at(0), 0.5079115939, 1e-9);
}

TEST(WalkLibrary, PlaysTheGameOfTheCommandLine) {
    std::string rolls;
    for (const Walk::Step& step : Walk().play(7).steps) {
        rolls += (rolls.empty() ? "" : ",") + std::to_string(step.roll);
    }
    EXPECT_EQ(testing::run("walk --rolls " + rolls).output, testing::run("walk --seed 7").output);
}

TEST(Api, TakesHouseRulesByName) {
    const Walk::Settings settings{.jumps = {"2:4", "4:5"}};
    EXPECT_EQ(Walk(settings, {{"chain", "yes"}}).land(1, 1), 5);
    EXPECT_THROW(Walk(settings, {{"chains", "yes"}}), Refusal);
}

}  // namespace
}  // namespace nimwalk
