#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "support/running.hpp"
#include "walk/brute_force.hpp"
#include "walk/exact/fractions.hpp"
#include "walk/play/game.hpp"
#include "walk/solving/solution.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

void expect_close(double actual, double expected) {
    EXPECT_NEAR(actual, expected, 1e-9 * expected);
}

// Sends every cell but 1, 4, 7... back to the start, so that only a run of 3s gets home.
std::string slippery_board(int length) {
    std::string flags = " --length " + std::to_string(length);
    for (int cell = 2; cell < length; ++cell) {
        flags += cell % 3 == 1 ? "" : " --jump " + std::to_string(cell) + ":1";
    }
    return flags;
}

void expect_moments_as_by_hand(const walk::Rules& rules) {
    const walk::Moments moments = walk::find_moments(rules, walk::Reach(rules));
    const walk::Fractions fractions = walk::find_fractions(rules);
    const walk::Cell start = rules.board().start();
    const mpq_class finishing = chances_by_hand(rules, rules.board().length())[start];
    EXPECT_EQ(fractions.finish_probability, finishing.get_str());
    expect_close(moments.finish_probability.value.value(), finishing.get_d());
    if (finishing != 1) {
        EXPECT_FALSE(fractions.mean || moments.mean.value || moments.variance.value);
        return;
    }
    const std::vector<mpq_class> means = means_by_hand(rules);
    const std::vector<mpq_class> squares = sums_by_hand(rules, [&](const HandMove& move) {
        return mpq_class(move.rounds * (move.rounds + 2 * means[move.to]));
    });
    const mpq_class variance = squares[start] - means[start] * means[start];
    EXPECT_EQ(fractions.mean, means[start].get_str());
    EXPECT_EQ(fractions.variance, variance.get_str());
    expect_close(moments.mean.value.value(), means[start].get_d());
    EXPECT_NEAR(moments.variance.value.value(), variance.get_d(), 1e-9 * variance.get_d() + 1e-25);
}

TEST(WalkSolve, MomentsMatchGaussJordanOnRandomBoards) {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        const walk::Rules rules = random_walk_rules(random);
        SCOPED_TRACE(rules.in_words());
        expect_moments_as_by_hand(rules);
    }
}

TEST(WalkSolve, RoundsMatchABruteForceOnRandomBoards) {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
        const walk::Rules rules = random_walk_rules(random);
        SCOPED_TRACE(rules.in_words());
        const walk::Reach reach(rules);
        if (walk::find_moments(rules, reach).rounds_to_settle > 100) {
            continue;
        }
        const walk::Solution solution = walk::solve(rules, 30);
        const std::vector<double> expected = rounds_by_hand(rules, 31);
        std::optional<std::uint64_t> shortest;
        for (std::size_t round = expected.size(); round-- > 0;) {
            EXPECT_NEAR(solution.token.distribution.value.value().chances.at(round),
                        expected[round], 1e-9 * expected[round] + 1e-55);
            shortest = expected[round] > 0 ? round : shortest;
        }
        EXPECT_EQ(std::min<std::uint64_t>(solution.shortest.value.value_or(31), 31),
                  shortest.value_or(31));
        walk::Game game({rules.board(), rules.die(), 1, rules.again()});
        for (const walk::Run& run : solution.shortest_rolls) {
            for (std::uint64_t time = 0; time < run.times; ++time) {
                game.play(run.roll);
            }
        }
        EXPECT_EQ(game.is_over() ? std::optional(game.rounds()) : std::nullopt,
                  solution.shortest.value);
    }
}

// Three tokens' rounds are tried in every combination, with no formula for who wins.
TEST(WalkSolve, PercentilesAndThreeSeatsMatchABruteForce) {
    walk::Board board(12, 0, walk::Overshoot::stay);
    board.add_jump({3, 9});
    board.add_jump({10, 6});
    const walk::Rules rules(board, walk::Die::parse("1,2,2,3"), 3);
    const std::vector<double> chances = rounds_by_hand(rules, 150);
    std::vector<double> wins(3);
    std::vector<double> totals;
    for (std::size_t a = 0; a < chances.size(); ++a) {
        totals.push_back((a == 0 ? 0 : totals.back()) + chances[a]);
        for (std::size_t b = 0; b < chances.size(); ++b) {
            for (std::size_t c = 0; c < chances.size(); ++c) {
                const std::size_t better_rival = b <= c ? 1 : 2;
                wins[a <= b && a <= c ? 0 : better_rival] += chances[a] * chances[b] * chances[c];
            }
        }
    }
    const walk::Solution solution = walk::solve(rules);
    for (std::size_t seat = 0; seat < wins.size(); ++seat) {
        expect_close(solution.seat_odds.value.value().at(seat), wins[seat]);
    }
    const auto first_round_with = [&totals](double share) {
        return static_cast<std::uint64_t>(std::lower_bound(totals.begin(), totals.end(), share) -
                                          totals.begin());
    };
    EXPECT_EQ(solution.token.percentile_90.value, first_round_with(0.9));
    EXPECT_EQ(solution.token.percentile_99.value, first_round_with(0.99));
}

TEST(WalkSolve, GivesTheKnownValuesOfTheClassroomGame) {
    const auto json = run_json("walk solve --exact --players 2");
    EXPECT_EQ(json["exact"]["mean"], "1537/243");
    EXPECT_EQ(json["exact"]["variance"], "388634/59049");
    EXPECT_EQ(json["shortest"], 3);
    EXPECT_EQ(json["mode"], 5);
    EXPECT_EQ(json["median"], 6);
    expect_close(json["distribution"][3], 1.0 / 27);
    expect_close(json["seat_odds"][0], 0.5757433092);
    EXPECT_THAT(run("walk solve").output, HasSubstr("6.325102881 (1537/243)"));
    EXPECT_THAT(run("walk solve --rounds 3 --csv").output, HasSubstr("\n2,0,0\n3,0.037037"));
}

TEST(WalkSolve, GivesTheKnownValuesOfSnakesAndLadders) {
    const auto stay = run_json("walk solve --board snakes --players 2 --exact");
    EXPECT_EQ(stay["exact"]["mean"],
              "225837582538403273407117496273279920181931269186581786048583/"
              "5757472998140039232950575874628786131130999406013041613400");
    EXPECT_EQ(stay["mode"], 22);
    EXPECT_EQ(stay["median"], 32);
    expect_close(stay["seat_odds"][0], 0.5079115939);
    expect_close(run_json("walk solve --board snakes --overshoot finish")["mean"], 35.834938413695);
    expect_close(run_json("walk solve --board snakes --overshoot bounce")["variance"],
                 915.319315516);
}

TEST(WalkSolve, ReportsTraps) {
    const auto json = run_json("walk solve --die 2..3 --overshoot stay --exact --players 2");
    EXPECT_EQ(json["exact"]["finish_probability"], "9/16");
    EXPECT_EQ(json["traps"].dump(), "[9]");
    EXPECT_TRUE(json["mean"].is_null() && json["percentile_90"].is_null());
    expect_close(json["seat_odds"][0].get<double>() + json["seat_odds"][1].get<double>(),
                 1 - 49.0 / 256);
    EXPECT_EQ(
        run_json("walk solve --length 20 --die 2d6 --overshoot stay --exact")["exact"]
                                                                             ["finish_probability"],
        "12560881577/18914575680");
    EXPECT_EQ(run_json("walk solve --length 1e12 --die 2,4")["finish_probability"], 0);
    EXPECT_EQ(run_json("walk solve --length 1e12 --die 2,3 --overshoot stay")["traps"].dump(),
              "[999999999999]");
}

TEST(WalkSolve, StaysRightOnAnIllConditionedBoard) {
    const auto json = run_json("walk solve" + slippery_board(100));
    expect_close(json["mean"], 8338590849833283.0);
    EXPECT_TRUE(json["median"].is_null());
    EXPECT_THAT(json["reasons"]["median"].get<std::string>(), HasSubstr("out of reach"));
    const auto beyond_doubles = run_json("walk solve" + slippery_board(2101));
    EXPECT_TRUE(beyond_doubles["mean"].is_null());
    EXPECT_EQ(beyond_doubles["finish_probability"], 1);
}

TEST(WalkSolve, LongPathsFollowTheirAsymptotes) {
    for (const std::uint64_t cells : {1'000ULL, 1'000'000'000'000ULL, 1'000'000'000'000'000ULL}) {
        const auto json = run_json("walk solve --die d6 --length " + std::to_string(cells));
        expect_close(json["mean"], 2 * static_cast<double>(cells) / 7 + 94.0 / 21);
        expect_close(json["variance"], 10 * static_cast<double>(cells) / 147 + 13070.0 / 441);
        EXPECT_EQ(json["shortest"], (cells + 4) / 6);
    }
}

// By symmetry, 2n - 1 tosses hold n heads or more exactly half of the time.
TEST(WalkSolve, AnExactTieCountsForTheMedian) {
    EXPECT_EQ(run_json("walk solve --die 0..1 --length 301")["median"], 599);
    EXPECT_EQ(run_json("walk solve --die d6 --length 5 --overshoot finish")["median"], 1);
}

TEST(WalkSolve, ATangledBoardStillGetsItsShortestGame) {
    walk::Board board(40'000);
    for (walk::Cell cell = 2; cell < 20'000; cell += 4) {
        board.add_jump({cell, cell + 20'001});
        board.add_jump({cell + 20'000, cell + 1});
    }
    const walk::Solution solution = walk::solve({board, walk::Die::range(1, 6)});
    EXPECT_THAT(solution.token.moments.mean.reason, HasSubstr("too many jumps"));
    EXPECT_TRUE(solution.shortest.value);
}

TEST(WalkSolve, RefusesWhatIsPastItsLimits) {
    EXPECT_THAT(refusal_of("walk solve --length 1e12 --exact"), HasSubstr("leave out --exact"));
    EXPECT_THAT(refusal_of("walk solve --length 1e12 --jump 5:2"), HasSubstr("10,000,000 cells"));
    EXPECT_THAT(refusal_of("walk solve --rounds 1e9"), HasSubstr("at most 1,000,000"));
}

}  // namespace
}  // namespace nimwalk::testing
