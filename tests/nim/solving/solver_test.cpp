#include "nim/solving/solver.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "nim/brute_force.hpp"
#include "nim/solving/search_theory.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Solver, SmartMatchesTheBruteForceOnEveryClassicPileToAThousand) {
    Solver solver{Rules()};
    testing::BruteForce oracle("half", true);
    for (Count size = 2; size <= 1000; ++size) {
        const Count take = solver.best_move(Position::of(size)).cut.take;
        ASSERT_TRUE(take >= 1 && 2 * take <= size) << size;
        ASSERT_TRUE(oracle.wins({size}) ? !oracle.wins({size - take}) : take == 1) << size;
    }
}

// Visits every way to divide up to `marbles` into piles of at most `largest`.
template <typename Visit>
void each_partition(std::vector<Count>& piles, Count marbles, Count largest, Visit& visit) {
    visit(Position(piles));
    for (Count size = 1; size <= std::min(marbles, largest); ++size) {
        piles.push_back(size);
        each_partition(piles, marbles - size, size, visit);
        piles.pop_back();
    }
}

TEST(Solver, SibertAndConwayAgreeWithTheSearchOnEveryKaylesPositionOfFortyMarbles) {
    Solver solver{Rules("kayles")};
    SearchTheory search(solver.rules().take(), solver.values_to(40), Progress::silent());
    int disagreements = 0;
    auto compare = [&](const Position& position) {
        disagreements += solver.wins(position) == search.is_lost(position) ? 1 : 0;
    };
    std::vector<Count> piles;
    each_partition(piles, 40, 40, compare);
    for (const Count other : {9, 12, 17, 20}) {  // The families with 25 need more marbles.
        compare(Position({25, other, 1}));
        compare(Position({25, other}));
    }
    compare(Position({25, 9, 12, 1}));
    EXPECT_EQ(disagreements, 0);
    EXPECT_EQ(solver.admit(Position::of(max_pile)), Method::sibert_conway);
}

TEST(Solver, WinningMovesOnHugePilesAreLegalAndLeaveALoss) {
    Random random(3);
    for (const char* take : {"half", "1..n/3", "1..n/1000", "any", "7..1e17", "2,5,7", "kayles"}) {
        for (const char* last : {"loses", "wins"}) {
            Solver solver{Rules(take, last)};
            for (int round = 0; round < 10; ++round) {
                const Position position({random.between(1, max_pile), random.between(1, max_pile)});
                const std::vector<Move> moves = solver.winning_moves(position).moves;
                ASSERT_EQ(solver.wins(position), !moves.empty()) << take;
                for (const Move move : moves) {
                    ASSERT_TRUE(solver.rules().allows(position, move)) << take;
                    ASSERT_FALSE(solver.wins(position.after(move))) << take;
                }
            }
        }
    }
}

TEST(Solver, AHugeClassicPileIsMovedToOneBelowAPowerOfTwo) {
    Solver solver{Rules()};
    EXPECT_EQ(solver.best_move(Position::of(max_pile)).cut.take, max_pile - ((1ULL << 59U) - 1));
}

TEST(Solver, TheCapOnWinningMovesIsFlaggedOnlyWhenThereAreMore) {
    Solver solver{Rules("1000..2000", "wins")};
    EXPECT_EQ(solver.winning_moves(Position::of(2000)).moves.size(), max_winning_moves);
    EXPECT_FALSE(solver.winning_moves(Position::of(2000)).capped);
    Solver wider{Rules("1001..2002", "wins")};
    EXPECT_EQ(wider.winning_moves(Position::of(2002)).moves.size(), max_winning_moves);
    EXPECT_TRUE(wider.winning_moves(Position::of(2002)).capped);
}

TEST(Solver, ALongGameDoesNotOverflowTheStack) {
    Solver solver{Rules("0.123")};
    testing::BruteForce oracle("0.123", true);
    ASSERT_EQ(solver.admit(Position::of(100'001)), Method::search);
    for (Count size = 10; size < 100; ++size) {  // The outcomes repeat every five piles.
        ASSERT_EQ(oracle.wins({size}), oracle.wins({size + 5}));
    }
    EXPECT_EQ(solver.wins(Position::of(100'001)), oracle.wins({11}));
}

TEST(Solver, RefusesWhatIsOutOfReachAndSaysWhatWouldWork) {
    const auto solve = [](const char* take, const char* last, const std::vector<Count>& sizes) {
        return [=] { Solver(Rules(take, last)).wins(Position(sizes)); };
    };
    EXPECT_THAT(solve("0.07", "loses", {31, 30}), ThrowsMessage<Refusal>(HasSubstr("60 marbles")));
    EXPECT_THAT(solve("0.123", "loses", {180, 180, 180}),
                ThrowsMessage<Refusal>(HasSubstr("--last wins")));
    EXPECT_THAT(solve("squares", "wins", {max_pile}),
                ThrowsMessage<Refusal>(HasSubstr("up to 10,000,000")));
    EXPECT_THAT(solve("0.6", "wins", {max_pile}), ThrowsMessage<Refusal>(HasSubstr("no formula")));
}

}  // namespace
}  // namespace nimwalk::nim
