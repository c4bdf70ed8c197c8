#include <gtest/gtest.h>

#include <map>

#include "base/random.hpp"
#include "nim/play/casual_strategy.hpp"
#include "nim/play/computer_player.hpp"
#include "nim/play/play_set.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {
namespace {

TEST(Game, AnIllegalMoveChangesNothing) {
    Game game(Rules(), Position::of(7), Seat::b);
    for (const Move move : {Move{0, {0}}, Move{0, {4}}, Move{1, {1}}, Move{0, {1, 1}}}) {
        EXPECT_THROW(game.play(move), Refusal);
    }
    EXPECT_EQ(game.position().sizes(), std::vector<Count>{7});
    EXPECT_EQ(game.to_move(), Seat::b);
}

TEST(Game, EndsAsSoonAsOneMarbleIsLeftUnlessTheLastMoveWins) {
    Game classic(Rules(), Position::of(2), Seat::a);
    classic.play({0, {1}});
    ASSERT_TRUE(classic.is_over());
    EXPECT_EQ(classic.winner(), Seat::a);
    EXPECT_THROW(classic.play({0, {1}}), Refusal);
    EXPECT_FALSE(Game(Rules("half", "wins"), Position::of(1), Seat::a).is_over());
}

TEST(Novice, PlaysEveryMoveOfUnequalPilesEquallyOften) {
    Random random(5);
    NoviceStrategy novice(Rules("any"), random);
    std::map<std::pair<std::size_t, Count>, int> seen;
    for (int turn = 0; turn < 25'000; ++turn) {
        const Move move = novice.choose(Position({1, 0, 4}));
        ++seen[{move.pile, move.cut.take}];
    }
    EXPECT_EQ(seen.size(), 5U);
    for (const auto& [move, count] : seen) {
        EXPECT_NEAR(count, 5000, 300);
    }
}

TEST(Casual, PlaysSmartsMoveTwoTimesInThree) {
    Random random(6);
    Solver solver{Rules()};
    CasualStrategy casual(solver, random);
    int smart_moves = 0;
    for (int turn = 0; turn < 15'000; ++turn) {
        smart_moves += casual.choose(Position::of(100)).cut.take == 37 ? 1 : 0;
    }
    EXPECT_NEAR(smart_moves, 10'000 + 5000.0 / 50, 250);
}

TEST(PlaySet, DrawsEveryPileAndBothStartersAndScoresEachGameOnce) {
    Random random(8);
    Solver solver{Rules()};
    PlaySet set({}, std::make_shared<ComputerPlayer>(Skill::novice, solver, random),
                std::make_shared<ComputerPlayer>(Skill::casual, solver, random), random);
    std::set<Count> piles;
    int a_started = 0;
    unsigned a_won = 0;
    for (int game = 0; game < 2000; ++game, set.start_game()) {
        piles.insert(set.game().start().largest());
        a_started += set.game().to_move() == Seat::a ? 1 : 0;
        while (!set.game().is_over()) {
            set.play_turn();
        }
        ASSERT_EQ(set.game().position().sizes(), std::vector<Count>{1});
        a_won += set.game().to_move() == Seat::b ? 1 : 0;
    }
    EXPECT_EQ(piles.size(), 91U);
    EXPECT_EQ(*piles.begin(), 10U);
    EXPECT_EQ(*piles.rbegin(), 100U);
    EXPECT_NEAR(a_started, 1000, 100);
    EXPECT_EQ(set.player(Seat::a).plays(), 2000U);
    EXPECT_EQ(set.player(Seat::a).score(), a_won);
    EXPECT_EQ(set.player(Seat::b).score(), 2000 - a_won);
}

}  // namespace
}  // namespace nimwalk::nim
