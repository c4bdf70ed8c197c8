// Every pile-by-pile rule in the catalogue, and some awkward ones, against the brute force.
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "nim/analysis/explanation.hpp"
#include "nim/brute_force.hpp"
#include "nim/play/computer_player.hpp"
#include "nim/rules/catalogue.hpp"
#include "nim/solving/game_tree.hpp"

namespace nimwalk::nim {
namespace {

using testing::BruteForce;
using testing::Sizes;

std::vector<std::string> rules_to_check() {
    std::vector<std::string> rules = take_rule_examples();
    std::erase_if(rules,
                  [](const std::string& rule) { return Rules(rule).set().take_rule() == nullptr; });
    // 0.123, 0.31 and 0.1 never split, and yet the misere Nim rule can get them wrong.
    rules.insert(rules.end(),
                 {"1..n/7", "3", "3..4", "5,5", "2,5,7", "1..2,9", "0.07", "0.6", "0.123", "0.31",
                  "0.1", "0.33", "0.4", "0.15", "0.002", "0.3122", "4.0", "4.72"});
    return rules;
}

class EveryRule : public ::testing::TestWithParam<std::tuple<std::string, std::string>> {
protected:
    void expect_solved(const Sizes& sizes) {
        const Position position(sizes);
        SCOPED_TRACE(position.to_string());
        std::vector<Sizes> expected = oracle.successors(sizes);
        std::erase_if(expected, [&](const Sizes& left) { return oracle.wins(left); });
        std::vector<Sizes> found;
        for (const Move move : solver.winning_moves(position).moves) {
            found.push_back(position.after(move).sizes());
        }
        ASSERT_EQ(solver.wins(position), oracle.wins(sizes));
        ASSERT_EQ(found, expected);
        ASSERT_TRUE(explain(position, solver).reason.ends_with('.'));
    }

    Rules rules{std::get<0>(GetParam()), std::get<1>(GetParam())};
    Solver solver{rules};
    BruteForce oracle{std::get<0>(GetParam()), std::get<1>(GetParam()) == "loses"};
};

TEST_P(EveryRule, AllowsExactlyTheWrittenMoves) {
    EXPECT_EQ(Rules(rules.take().name()).take().describe(), rules.take().describe());
    for (Count size = 0; size <= 30; ++size) {
        const Position position = Position::of(size);
        std::vector<Sizes> listed;
        for (const Move move : all_moves(rules.set(), position)) {
            listed.push_back(position.after(move).sizes());
        }
        std::vector<Sizes> allowed;
        for (Count take = 0; take <= size + 1; ++take) {
            for (Count split = 0; split <= size; ++split) {
                if (rules.allows(position, {0, {take, split}})) {
                    allowed.push_back(position.after({0, {take, split}}).sizes());
                }
            }
        }
        ASSERT_EQ(listed, oracle.results(size)) << size;
        ASSERT_EQ(allowed, oracle.results(size)) << size;
    }
}

TEST_P(EveryRule, HasTheGrundyValuesOfTheDefinition) {
    for (Count size = 0; size <= 250; ++size) {
        ASSERT_EQ(solver.values_to(size).value(size), oracle.grundy(size)) << size;
    }
    for (Count size = 250; size-- > 0;) {  // Out of order, a formula may take another path.
        ASSERT_EQ(solver.values_to(size).value(size), oracle.grundy(size)) << size;
    }
}

TEST_P(EveryRule, FindsEveryWinningMoveOnOnePile) {
    for (Count size = 0; size <= (rules.take().splits() ? 22 : 120) && !HasFailure(); ++size) {
        expect_solved({size});
    }
}

TEST_P(EveryRule, FindsEveryWinningMoveOnSeveralPiles) {
    const Count largest = rules.take().splits() ? 7 : 10;
    for (Count a = 0; a <= largest; ++a) {
        for (Count b = 0; b <= a; ++b) {
            for (Count c = 0; c <= b && !HasFailure(); ++c) {
                expect_solved({b, a, c});
            }
        }
    }
    expect_solved({1, 2, 1, 3, 2, 1, 4});
}

TEST_P(EveryRule, ComputersPlayLegallyAndSmartNeverLetsAWinGo) {
    Random random(7);
    for (int round = 0; round < 30; ++round) {
        ComputerPlayer smart(Skill::smart, solver, random);
        ComputerPlayer rival(round % 2 == 0 ? Skill::novice : Skill::casual, solver, random);
        Game game(rules, Position({random.between(1, 10), random.between(0, 8)}), Seat::a);
        bool smart_could_win = false;
        while (!game.is_over()) {
            const Sizes before = game.position().sizes();
            const bool smarts_turn = game.to_move() == Seat::b;
            smart_could_win = smart_could_win || (smarts_turn && oracle.wins(before));
            game.play(std::get<Move>((smarts_turn ? smart : rival).decide(game)));
            const std::vector<Sizes> legal = oracle.successors(before);
            ASSERT_NE(std::count(legal.begin(), legal.end(), game.position().sizes()), 0);
        }
        EXPECT_EQ(game.winner() == game.to_move(), oracle.wins(game.position().sizes()));
        EXPECT_TRUE(!smart_could_win || game.winner() == Seat::b);
    }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryRule,
                         ::testing::Combine(::testing::ValuesIn(rules_to_check()),
                                            ::testing::Values("loses", "wins")));

}  // namespace
}  // namespace nimwalk::nim
