#include "nim/solving/solver.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "nim/analysis/explanation.hpp"
#include "nim/brute_force.hpp"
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

TEST(Solver, TheSearchMatchesTheBruteForcePastTheQuotient) {
    for (const auto& [take, marbles] : {std::pair{"0.6", 26U}, {"0.36", 27U}, {"0.376", 23U}}) {
        Solver solver{Rules(take)};
        testing::BruteForce oracle(take, true);
        ASSERT_THAT(explain(Position::of(marbles - 3), solver).reason, HasSubstr("searched"));
        for (Count large = marbles - 9; large <= marbles; ++large) {
            for (Count small = 0; large + small <= marbles; ++small) {
                ASSERT_EQ(solver.wins(Position({small, large, 1})), oracle.wins({small, large, 1}))
                    << take << ": " << small << " " << large;
            }
        }
    }
}

TEST(Solver, WinningMovesOnHugePilesAreLegalAndLeaveALoss) {
    Random random(3);
    for (const char* take : {"half", "1..n/3", "1..n/1000", "any", "7..1e17", "2,5,7", "kayles",
                             "powers", "0.75", "0.123", "4.3", "wythoff"}) {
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
    Solver solver{Rules("0.3122")};
    std::vector<bool> wins;
    testing::BruteForce oracle("0.3122", true);
    for (std::size_t size = 0; size <= 100'000; ++size) {
        wins.push_back(size < 5 ? oracle.wins({size})
                                : !(wins[size - 1] && wins[size - 3] && wins[size - 4]));
    }
    EXPECT_EQ(solver.wins(Position::of(100'000)), wins.back());
}

TEST(Solver, RefusesWhatIsOutOfReachAndSaysWhatWouldWork) {
    const auto solve = [](const char* take, const char* last, const std::vector<Count>& sizes) {
        return [=] { Solver(Rules(take, last)).wins(Position(sizes)); };
    };
    EXPECT_THAT(solve("0.6", "loses", {50, 50}),
                ThrowsMessage<Refusal>(HasSubstr("marbles in all")));
    EXPECT_THAT(solve("primes", "wins", {1'000'001}),
                ThrowsMessage<Refusal>(HasSubstr("1,000,000")));
    EXPECT_THAT(solve("squares", "wins", {max_pile}),
                ThrowsMessage<Refusal>(HasSubstr("up to 10,000,000")));
    EXPECT_THAT(solve("0.6", "wins", {max_pile}), ThrowsMessage<Refusal>(HasSubstr("no formula")));
}

}  // namespace
}  // namespace nimwalk::nim
