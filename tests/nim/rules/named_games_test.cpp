// The games whose moves depend on more than one pile, against a brute force of their own.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "nim/analysis/explanation.hpp"
#include "nim/analysis/odds.hpp"
#include "nim/play/novice_strategy.hpp"
#include "nim/solving/game_tree.hpp"

namespace nimwalk::nim {
namespace {

/// Wythoff's two piles; or Fibonacci's pile, and the most that may be taken from it.
using State = std::pair<Count, Count>;

class PlainGame {
public:
    PlainGame(std::string name, bool last_loses)
        : name_(std::move(name)), last_loses_(last_loses) {}

    std::set<State> successors(State state) const {
        const auto [first, second] = state;
        std::set<State> next;
        for (Count take = 1; take <= std::max(first, second); ++take) {
            if (take <= first && take <= second) {
                next.insert({first - take, name_ == "wythoff" ? second - take : 2 * take});
            }
            if (name_ == "wythoff" && take <= first) {
                next.insert({first - take, second});
            }
            if (name_ == "wythoff" && take <= second) {
                next.insert({first, second - take});
            }
        }
        return next;
    }

    bool wins(State state) {
        if (!wins_.contains(state)) {
            const std::set<State> next = successors(state);
            const bool won = next.empty() ? last_loses_
                                          : std::any_of(next.begin(), next.end(),
                                                        [this](State left) { return !wins(left); });
            wins_[state] = won;
        }
        return wins_[state];
    }

private:
    std::string name_;
    bool last_loses_;
    std::map<State, bool> wins_;
};

State state_of(const Position& position) {
    const std::vector<Count> sizes = position.sizes();
    if (sizes.size() == 2) {
        return {sizes[0], sizes[1]};
    }
    return {sizes[0],
            position.last_take() > 0 ? 2 * position.last_take() : std::max<Count>(sizes[0], 1) - 1};
}

std::set<State> states_after(const Position& position, const std::vector<Move>& moves) {
    std::set<State> states;
    for (const Move move : moves) {
        states.insert(state_of(position.after(move)));
    }
    return states;
}

void expect_as_plain(const Position& position, Solver& solver, PlainGame& plain) {
    SCOPED_TRACE(position.to_string() + " after " + std::to_string(position.last_take()));
    std::set<State> next = plain.successors(state_of(position));
    ASSERT_EQ(states_after(position, all_moves(solver.rules().set(), position)), next);
    std::erase_if(next, [&](State left) { return plain.wins(left); });
    ASSERT_EQ(states_after(position, solver.winning_moves(position).moves), next);
    ASSERT_EQ(solver.wins(position), plain.wins(state_of(position)));
    ASSERT_TRUE(explain(position, solver).reason.ends_with('.'));
}

TEST(NamedGames, MatchABruteForceUnderBothEndings) {
    for (const std::string name : {"fibonacci", "wythoff"}) {
        for (const std::string last : {"loses", "wins"}) {
            Solver solver{Rules(name, last)};
            PlainGame plain(name, last == "loses");
            for (Count first = 0; first <= 40; ++first) {
                for (Count second = 0; second <= 25 && !HasFailure(); ++second) {
                    expect_as_plain(
                        name == "wythoff" ? Position({first, second}) : Position({first}, second),
                        solver, plain);
                }
            }
        }
    }
}

// The values are (n + isqrt(5 n n)) / 2, worked out in integers of any size.
TEST(NamedGames, WythoffIsExactWhereDecimalsAreNot) {
    Solver solver{Rules("wythoff")};
    for (const auto& [apart, smaller] :
         {State{102334155, 165580140}, State{259695496911122585, 420196140727489673}}) {
        EXPECT_FALSE(solver.wins(Position({smaller, smaller + apart})));
        EXPECT_TRUE(solver.wins(Position({smaller - 1, smaller - 1 + apart})));
        const Position above({smaller + apart + 1, smaller + 1});
        EXPECT_EQ(solver.best_move(above), (Move{0, {1}, true}));
    }
}

TEST(NamedGames, FibonacciIsLostAtTheOpeningOnItsOwnNumbers) {
    Solver solver{Rules("fibonacci", "wins")};
    for (Count pile = 3, before = 2; pile < max_pile; pile += std::exchange(before, pile)) {
        EXPECT_FALSE(solver.wins(Position::of(pile))) << pile;
        EXPECT_EQ(solver.winning_move(Position::of(pile + 1)), (Move{0, {1}})) << pile;
    }
}

TEST(NamedGames, TheNovicePlaysEveryMoveAndNoOther) {
    Random random(5);
    NoviceStrategy novice(Rules("wythoff"), random);
    std::vector<Move> moves(200);
    std::generate(moves.begin(), moves.end(), [&] { return novice.choose(Position({2, 4})); });
    EXPECT_EQ(states_after(Position({2, 4}), moves), PlainGame("wythoff", true).successors({2, 4}));
}

double novice_wins(PlainGame& plain, State state) {
    const std::set<State> next = plain.successors(state);
    double chance = next.empty() && plain.wins(state) ? 1 : 0;
    for (const State& left : next) {
        chance += (1 - novice_wins(plain, left)) / static_cast<double>(next.size());
    }
    return chance;
}

TEST(NamedGames, HaveTheOddsOfEveryGamePlayedOut) {
    for (const auto& [name, piles] : {std::pair{"fibonacci", "12"}, {"wythoff", "3,5"}}) {
        Solver solver{Rules(name)};
        PlainGame plain(name, true);
        EXPECT_NEAR(first_wins({Skill::novice, Skill::novice, Deal(piles)}, solver),
                    novice_wins(plain, state_of(Deal(piles).largest())), 1e-12);
    }
}

}  // namespace
}  // namespace nimwalk::nim
