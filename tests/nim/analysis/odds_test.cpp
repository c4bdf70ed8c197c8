#include <gtest/gtest.h>

#include <cmath>

#include "nim/brute_force.hpp"
#include "nim/exact/exact_odds.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {
namespace {

TEST(Odds, MatchTheKnownFractions) {
    Solver solver{Rules()};
    EXPECT_EQ(first_wins_exactly({Skill::smart, Skill::smart, Deal()}, solver), "88/91");
    EXPECT_EQ(first_wins_exactly({Skill::smart, Skill::novice, Deal()}, solver), "126874/126945");
    EXPECT_EQ(first_wins_exactly({Skill::novice, Skill::novice, Deal("10")}, solver), "19/40");
    EXPECT_EQ(first_wins_exactly({Skill::novice, Skill::smart, Deal("10")}, solver), "1/15");
}

// The chance that the mover wins, by playing out every game. Shares are of Smart's moves.
double mover_wins(const testing::Sizes& piles, double share, double rival_share,
                  testing::BruteForce& oracle, Solver& solver) {
    const std::vector<testing::Sizes> next = oracle.successors(piles);
    if (next.empty()) {
        return oracle.wins(piles) ? 1 : 0;
    }
    const Position position(piles);
    const testing::Sizes best = position.after(solver.best_move(position)).sizes();
    double chance = 0;
    double smart_chance = 0;
    for (const testing::Sizes& left : next) {
        const double after = 1 - mover_wins(left, rival_share, share, oracle, solver);
        chance += after / static_cast<double>(next.size());
        smart_chance = left == best ? after : smart_chance;
    }
    return share * smart_chance + (1 - share) * chance;
}

TEST(Odds, MatchEveryGamePlayedOut) {
    const std::vector<std::pair<std::string, testing::Sizes>> games{
        {"half", {12}},     {"2..4", {17}},  {"1,3,4", {13}}, {"0.123", {14}}, {"1..n/3", {13}},
        {"any", {3, 1, 3}}, {"kayles", {6}}, {"grundy", {9}}, {"half", {3, 5}}};
    for (const auto& [take, piles] : games) {
        for (const char* last : {"loses", "wins"}) {
            Solver solver{Rules(take, last)};
            testing::BruteForce oracle(take, solver.rules().last() == Last::loses);
            const Deal deal(Position(piles).to_string());
            EXPECT_NEAR(first_wins({Skill::casual, Skill::novice, deal}, solver),
                        mover_wins(piles, 2.0 / 3, 0, oracle, solver), 1e-12)
                << take << " " << last;
            EXPECT_NEAR(first_wins({Skill::casual, Skill::smart, deal}, solver),
                        mover_wins(piles, 2.0 / 3, 1, oracle, solver), 1e-12)
                << take << " " << last;
        }
    }
}

TEST(Odds, AverageOverEveryDrawOfSeveralPiles) {
    Solver solver{Rules("any", "wins")};  // Two piles lose only when they are equal.
    EXPECT_EQ(first_wins_exactly({Skill::smart, Skill::smart, Deal("1..4,2..4")}, solver), "3/4");
}

TEST(Odds, ATinyChanceKeepsItsDigits) {
    // Against Smart, the Novice must find the one winning move of three, a hundred times running.
    Solver solver{Rules("1..3", "wins")};
    const double chance = first_wins({Skill::novice, Skill::smart, Deal("399")}, solver);
    EXPECT_NEAR(chance * std::pow(3.0, 100), 1, 1e-12);
}

TEST(Odds, PastTheLimitsAreRefused) {
    Solver solver{Rules()};
    EXPECT_THROW(first_wins({Skill::smart, Skill::smart, Deal("1e18")}, solver), Refusal);
    EXPECT_THROW(first_wins({Skill::smart, Skill::smart, Deal("999,999,999")}, solver), Refusal);
    EXPECT_THROW(first_wins_exactly({Skill::smart, Skill::smart, Deal("2001")}, solver), Refusal);
}

}  // namespace
}  // namespace nimwalk::nim
