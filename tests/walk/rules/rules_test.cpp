#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "nimwalk/errors.hpp"
#include "support/running.hpp"
#include "support/scripted_chance.hpp"
#include "walk/brute_force.hpp"
#include "walk/play/game.hpp"
#include "walk/rules/move_table.hpp"
#include "walk/settings/rule_text.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Face = walk::Die::Face;

TEST(Die, ReadsEveryForm) {
    EXPECT_EQ(walk::Die::parse(" D6 ").faces(), walk::Die::parse("1..6").faces());
    EXPECT_THAT(walk::Die::parse("2d2").faces(), ElementsAre(Face{2, 1}, Face{3, 2}, Face{4, 1}));
    EXPECT_THAT(walk::Die::parse("3, 0,3").faces(), ElementsAre(Face{0, 1}, Face{3, 2}));
    EXPECT_EQ(walk::Die::parse("1,1,2,2").outcomes(), 2);
}

TEST(Die, RefusesNonsenseAndGiants) {
    for (const char* text : {"", "d", "0d6", "2d0", "3..1", "-1001..3", "--1,1", "1-6", "1,,2",
                             "2d6+1", "1.5", "1..1001", "24d6", "999999999999d6", "six"}) {
        EXPECT_THROW(walk::Die::parse(text), Refusal) << text;
    }
}

TEST(Board, AgreesWithWalkingCellByCell) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const walk::Rules rules = random_walk_rules(random);
        const walk::MoveTable moves(rules);
        for (std::uint32_t cell = 0; cell < rules.board().length(); ++cell) {
            for (walk::Roll roll = -20; roll < 20; ++roll) {
                const HandMove move = walk_by_hand(rules, cell, roll);
                const walk::Step step = rules.step(cell, roll);
                ASSERT_EQ(std::tuple(step.landed, step.to, step.rounds()),
                          std::tuple(move.landed, move.to, move.rounds));
                if (rules.die().can_show(roll)) {
                    ASSERT_EQ(moves.after(cell, roll).cell, move.to);
                    ASSERT_EQ(moves.after(cell, roll).rounds, move.rounds);
                }
            }
        }
    }
}

TEST(Board, ListsTheCellsOfABounceBeforeItsJump) {
    walk::Board board;
    board.add_jump({8, 2});
    board.add_jump({2, 5});
    const walk::Step step = board.step(9, 3);
    EXPECT_THAT(board.cells_walked(step), ElementsAre(10, 9, 8));
    EXPECT_TRUE(step.overshot);
    EXPECT_EQ(step.to, 2);
}

TEST(WalkGame, SeatsTakeTurnsUntilOneIsHome) {
    walk::Game game({walk::Board(5), walk::Die::range(1, 3), 2});
    ScriptedChance chance({0, 2, 0, 0});
    while (!game.is_over()) {
        game.play(chance);
    }
    EXPECT_THAT(game.positions(), ElementsAre(3, 5));
    EXPECT_EQ(game.winner(), 1U);
    EXPECT_EQ(game.rounds(), 2);
    EXPECT_THROW(game.play(1), Refusal);
}

}  // namespace
}  // namespace nimwalk::testing
