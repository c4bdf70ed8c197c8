#include <gmock/gmock.h>

#include "support/running.hpp"
#include "walk/brute_force.hpp"
#include "walk/solving/flight.hpp"
#include "walk/solving/solution.hpp"
#include "walk/solving/spread.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

TEST(GameLength, IsTheKnownOneUnderEachHouseRule) {
    struct Known {
        std::string flags;
        double mean;
        double variance;
        int median;
    };
    for (const Known& known : std::vector<Known>{
             {"--players 2", 5.022205287, 1.958685235, 5},
             {"--board snakes --players 2", 26.330956642, 181.945629369, 23},
             {"--board snakes --players 4", 19.266974750, 60.200908916, 18},
             {"--board snakes --again 6", 32.799361786, 453.676274172, 27},
             {"--again 3", 4.388660265, 3.780356093, 4},
             {"--wait 5:2", 7.238683128, 8.132330776, 7},
             {"--again 3 --wait 5:2", 5.413351623, 5.873950678, 5},
             {"--die -1,1", 81, 4320, 61},
             {"--length 2 --die 1..2 --overshoot finish --start 0 --jump 1:0", 2, 2, 1}}) {
        SCOPED_TRACE(known.flags);
        const auto game = run_json("walk solve " + known.flags)["game"];
        EXPECT_NEAR(game["mean"], known.mean, 1e-8);
        EXPECT_NEAR(game["variance"], known.variance, 1e-8);
        EXPECT_EQ(game["median"], known.median);
        EXPECT_NEAR(run_json("walk simulate --games 2000 --seed 1 " + known.flags)["game"]["mean"],
                    known.mean, 5 * std::sqrt(known.variance / 2000));
    }
    EXPECT_NEAR(run_json("walk solve --die -1..2 --overshoot finish")["mean"], 16.586381207, 1e-8);
}

TEST(GameLength, AnEndlessRoundIsRefusedByEveryCommand) {
    for (const std::string command :
         {"play", "solve", "solve --exact", "solve --cells", "simulate"}) {
        EXPECT_THAT(refusal_of("walk " + command + " --die 6..6 --again 6"),
                    HasSubstr("A round would never end"))
            << command;
    }
}

TEST(GameLength, EveryTrapIsListed) {
    EXPECT_EQ(
        run_json("walk solve --length 6 --start 3 --die 0,2 --overshoot stay")["traps"].dump(),
        "[3,5]");
}

TEST(GameLength, FlyingOverPlainCellsChangesNoChance) {
    walk::Board board(2'600);
    board.add_jump({1'300, 1'298});
    board.add_wait({1'303, 2});
    for (const walk::Rules& rules : {walk::Rules(board, walk::Die::range(1, 3)),
                                     walk::Rules(board, walk::Die::range(0, 3), 1, {3})}) {
        const walk::Reach reach(rules);
        walk::Spread flown(rules, reach, walk::Flight::under(rules));
        walk::Spread walked(rules, reach, std::nullopt);
        while (walked.round().walking > 1e-12) {
            for (walk::Spread* spread : {&flown, &walked}) {
                while (!spread->roll()) {
                }
            }
            ASSERT_NEAR(flown.round().finished, walked.round().finished,
                        1e-9 * walked.round().finished + walk::flown_error_bound);
            ASSERT_NEAR(flown.round().rolls, walked.round().rolls, 1e-9);
        }
        EXPECT_LT(flown.work(), walked.work());
    }
}

// By symmetry, 2n - 1 tosses hold n heads or more exactly half of the time.
TEST(GameLength, ALongPathHasItsMedianAndAnErrorBound) {
    const walk::Solution solution = walk::solve({walk::Board(100'001), walk::Die::range(0, 1), 2});
    EXPECT_EQ(solution.token.median.value, 199'999);
    EXPECT_GT(solution.error_bound, 0);
    const std::vector<double>& odds = solution.seat_odds.value.value();
    EXPECT_NEAR(odds[0] + odds[1], 1, 1e-9);
}

}  // namespace
}  // namespace nimwalk::testing
