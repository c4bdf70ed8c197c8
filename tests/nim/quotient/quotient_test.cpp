#include <gmock/gmock.h>

#include "base/random.hpp"
#include "nim/brute_force.hpp"
#include "nim/quotient/quotient_finder.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::nim {
namespace {

struct Found {
    explicit Found(const std::string& take) : rules(take) {}

    Rules rules;
    std::unique_ptr<GrundySequence> values = rules.take().grundy_sequence();
    QuotientFinder finder{rules.take(), *values, Progress::silent()};
};

// Visits every way to divide up to `marbles` into piles of at most `largest`.
template <typename Visit>
void each_partition(std::vector<Count>& piles, Count marbles, Count largest, const Visit& visit) {
    visit(piles);
    for (Count size = 1; size <= std::min(marbles, largest); ++size) {
        piles.push_back(size);
        each_partition(piles, marbles - size, size, visit);
        piles.pop_back();
    }
}

// Plambeck and Siegel, "Misère quotients for impartial games".
TEST(Quotient, HasThePublishedSize) {
    for (const auto& [take, size] :
         {std::pair{"0.75", 8U}, {"0.34", 12U}, {"0.123", 20U}, {"kayles", 40U}, {"0.15", 42U}}) {
        Found found(take);
        const Quotient* quotient = found.finder.reach(max_pile);
        ASSERT_NE(quotient, nullptr) << take;
        EXPECT_EQ(quotient->size(), size) << take;
    }
    Found guiles("0.15");
    guiles.finder.reach(max_pile);
    EXPECT_EQ(guiles.finder.period().value().length, 10U);
    EXPECT_EQ(guiles.finder.period().value().start, 66U);
}

TEST(Quotient, GivesTheKnownLosingPiles) {
    for (const auto& [take, expected] : std::vector<std::pair<std::string, std::vector<Count>>>{
             {"0.123", {1, 5, 6, 10, 11, 15, 16, 20, 21, 25, 26, 30}},
             {"0.75", {1, 3}},
             {"0.34", {1, 3, 6, 9, 11, 14, 17, 19, 22, 25, 27, 30}},
             {"0.15", {1, 2, 4, 5, 8, 11, 12}}}) {
        Solver solver{Rules(take)};
        std::vector<Count> losing;
        for (Count pile = 1; pile <= 30; ++pile) {
            if (!solver.wins(Position::of(pile))) {
                losing.push_back(pile);
            }
        }
        EXPECT_EQ(losing, expected) << take;
    }
}

// Some of these periods are proved by pile 19, so the larger piles are read from the period.
TEST(Quotient, MatchesTheBruteForceOnEverySmallPosition) {
    for (const char* take :
         {"0.75", "0.123", "kayles", "0.115", "0.152", "0.52", "0.53", "0.71", "0.72"}) {
        Found found(take);
        const Quotient* quotient = found.finder.reach(max_pile);
        ASSERT_NE(quotient, nullptr) << take;
        testing::BruteForce oracle(take, true);
        std::vector<Count> piles;
        each_partition(piles, 21, 21, [&](const std::vector<Count>& sizes) {
            ASSERT_EQ(quotient->lost[found.finder.kind_of(*quotient, Position(sizes))] == 0,
                      oracle.wins(sizes))
                << take << ": " << Position(sizes).to_string();
        });
    }
}

// If the outcomes obey the definition at every position, they are the right ones.
TEST(Quotient, ObeysTheDefinitionFarPastItsPeriod) {
    Random random(8);
    for (const char* take : {"0.75", "0.34", "kayles", "0.15", "0.152", "0.71", "4.3"}) {
        Solver solver{Rules(take)};
        testing::BruteForce oracle(take, true);
        for (int round = 0; round < 25; ++round) {
            const testing::Sizes sizes{random.between(3, 500), random.below(30), random.below(8),
                                       random.below(8)};
            std::vector<testing::Sizes> expected = oracle.successors(sizes);
            std::erase_if(expected,
                          [&](const testing::Sizes& left) { return solver.wins(Position(left)); });
            ASSERT_EQ(solver.wins(Position(sizes)), !expected.empty()) << take;
            ASSERT_EQ(solver.winning_moves(Position(sizes)).moves.size(), expected.size()) << take;
        }
    }
}

TEST(Quotient, AGuessWithAnyOutcomeChangedIsNotProved) {
    Found found("0.123");
    Quotient guess = *found.finder.reach(max_pile);
    PileMoves moves(guess.of_pile.size());
    testing::BruteForce oracle("0.123", true);
    for (std::size_t pile = 0; pile < moves.size(); ++pile) {
        for (const testing::Sizes& left : oracle.results(pile)) {
            moves[pile].push_back({0, static_cast<std::uint16_t>(left[0])});
        }
    }
    Budget budget(Progress::silent());
    EXPECT_FALSE(Verifier(guess, moves, budget).least_failure());
    for (std::size_t kind = 1; kind < guess.size(); ++kind) {
        guess.lost[kind] ^= 1U;
        EXPECT_EQ(Verifier(guess, moves, budget).least_failure(), guess.least[kind]);
        guess.lost[kind] ^= 1U;
    }
}

}  // namespace
}  // namespace nimwalk::nim
