#include <gmock/gmock.h>

#include "support/running.hpp"
#include "walk/brute_force.hpp"
#include "walk/exact/exact_rounds.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

TEST(ExactRounds, MatchABruteForceOnRandomBoards) {
    Random random(6);
    for (int trial = 0; trial < 100; ++trial) {
        const walk::Rules rules = random_walk_rules(random, 20);
        const std::vector<double> expected = rounds_by_hand(rules, 13);
        const std::vector<std::string> fractions = walk::find_round_fractions(rules, 12);
        for (std::size_t round = 0; round < expected.size(); ++round) {
            EXPECT_NEAR(mpq_class(fractions.at(round)).get_d(), expected[round], 1e-12)
                << rules.in_words();
        }
    }
}

TEST(ExactRounds, AreAColumnOfTheCsv) {
    EXPECT_THAT(run("walk solve --csv --exact").output, HasSubstr(",1/27\n4,"));
    EXPECT_THAT(refusal_of("walk solve --csv --exact --rounds 100000"), HasSubstr("set --rounds"));
}

}  // namespace
}  // namespace nimwalk::testing
