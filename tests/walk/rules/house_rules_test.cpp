#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <map>
#include <numeric>

#include "nimwalk/errors.hpp"
#include "support/running.hpp"
#include "walk/brute_force.hpp"
#include "walk/play/game.hpp"
#include "walk/settings/rule_text.hpp"
#include "walk/solving/solution.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

// A board of 9 cells with a die of 1..3, a wait on 6 and the jumps 1:4, 4:5 and 8:2, played by
// plain code that knows each rule by name.
struct HandGame {
    std::vector<int> starts;
    bool chain = false;
    int enter = 0;
    int again = 0;
    int streak = 0;

    struct Seat {
        int cell = 0;
        int run = 0;
        int due = 1;

        auto operator<=>(const Seat&) const = default;
    };
    using Seats = std::vector<Seat>;

    struct Figures {
        std::vector<double> odds;
        double rounds = 0;
        double rolls = 0;
    };

    std::string flags() const {
        std::string text = fmt::format(
            "--length 9 --wait 6:2 --jump 1:4 --jump 4:5 --jump 8:2 "
            "--overshoot stay --start {}",
            fmt::join(starts, ","));
        for (const auto& [flag, value] :
             std::map<std::string, int>{{"enter", enter}, {"again", again}, {"streak", streak}}) {
            text += value > 0 ? fmt::format(" --{} {}", flag, value) : "";
        }
        return text + (chain ? " --chain" : "");
    }

    Seat after(Seat seat, int start, int roll) const {
        if (roll == again && seat.run + 1 == streak) {
            return {start, 0, seat.due + 1};
        }
        int cell = seat.cell + roll;
        if (seat.cell == 0 && enter > 0) {
            cell = roll == enter ? 1 : 0;
        }
        const bool moves = cell <= 9 && cell != seat.cell;
        const std::map<int, int> jumps{{1, chain ? 5 : 4}, {4, 5}, {8, 2}};
        cell = !moves ? seat.cell : jumps.contains(cell) ? jumps.at(cell) : cell;
        if (moves && cell == 6) {
            return {6, 0, seat.due + 3};
        }
        return roll == again && cell != 9 ? Seat{cell, streak > 0 ? seat.run + 1 : 0, seat.due}
                                          : Seat{cell, 0, seat.due + 1};
    }

    // Carries the chance of every way in which the seats can stand forward, roll by roll.
    Figures figures(const Seats& opening) const {
        Figures figures{std::vector<double>(starts.size())};
        for (std::map<Seats, double> now{{opening, 1}}; !now.empty();) {
            for (const auto& [seats, chance] : std::exchange(now, {})) {
                const auto mover =
                    std::min_element(seats.begin(), seats.end(),
                                     [](Seat one, Seat other) { return one.due < other.due; }) -
                    seats.begin();
                figures.rolls += chance;
                for (int roll = 1; roll <= 3 && chance > 1e-14; ++roll) {
                    Seats next = seats;
                    next[mover] = after(seats[mover], starts[mover], roll);
                    if (next[mover].cell != 9) {
                        for (Seat& seat : next) {
                            seat.due -= seats[mover].due - 1;
                        }
                        now[next] += chance / 3;
                    } else {
                        figures.odds[mover] += chance / 3;
                    }
                }
                figures.rounds += chance * (seats[mover].due - 1);
            }
        }
        figures.rounds += 1;
        return figures;
    }

    Seats opening() const {
        Seats seats;
        for (const int start : starts) {
            seats.push_back({start});
        }
        return seats;
    }
};

double value_of(const std::string& fraction) {
    return mpq_class(fraction).get_d();
}

TEST(HouseRules, EveryCommandAgreesWithABruteForce) {
    for (const HandGame& game : std::vector<HandGame>{{{0}, true},
                                                      {{0}, false, 2},
                                                      {{1}, false, 0, 3, 2},
                                                      {{0}, true, 3, 3, 3},
                                                      {{0, 3}},
                                                      {{5, 0}, true, 0, 1},
                                                      {{0, 0}, false, 1, 1, 2},
                                                      {{3, 0}, true, 2, 2, 2}}) {
        SCOPED_TRACE(game.flags());
        const HandGame::Figures expected = game.figures(game.opening());
        const auto solved = run_json("walk solve --exact " + game.flags());
        const auto played = run_json("walk simulate --games 20000 --seed 1 " + game.flags());
        EXPECT_NEAR(solved["game"]["mean"], expected.rounds, 1e-8);
        EXPECT_NEAR(played["game"]["mean"], expected.rounds,
                    5 * played["game"]["standard_error"].get<double>());
        if (game.starts.size() == 1) {
            const std::vector<double> chances = solved["distribution"];
            std::vector<double> rounds(chances.size());
            std::iota(rounds.begin(), rounds.end(), 0);
            EXPECT_NEAR(std::inner_product(chances.begin(), chances.end(), rounds.begin(), 0.0),
                        expected.rounds, 1e-8);
            EXPECT_NEAR(value_of(solved["exact"]["mean"]), expected.rounds, 1e-8);
            continue;
        }
        EXPECT_NEAR(solved["game"]["total_rolls"], expected.rolls, 1e-8);
        for (std::size_t seat = 0; seat < game.starts.size(); ++seat) {
            EXPECT_NEAR(solved["seat_odds"][seat], expected.odds[seat], 1e-9);
            EXPECT_NEAR(value_of(solved["exact"]["seat_odds"][seat]), expected.odds[seat], 1e-9);
            EXPECT_NEAR(played["seat_wins"][seat].get<double>() / 20000, expected.odds[seat],
                        0.018);
        }
    }
}

// The rolls leave a token in mid-streak, then on the wait, and then the other in mid-streak.
TEST(HouseRules, OddsFromMidGameAgreeWithABruteForce) {
    const HandGame hand{{0, 0}, false, 0, 3, 2};
    walk::Game game(walk::parse_rules({.length = "9",
                                       .start = "0",
                                       .overshoot = "stay",
                                       .players = "2",
                                       .jump = {"1:4", "4:5", "8:2"},
                                       .again = "3",
                                       .wait = {"6:2"},
                                       .house_rules = {{"streak", "2"}}}));
    HandGame::Seats seats = hand.opening();
    for (const int roll : {3, 1, 2, 1, 3}) {
        HandGame::Seat& mover = seats[game.seat_to_move()];
        mover = hand.after(mover, 0, roll);
        game.play(roll);
        EXPECT_NEAR(walk::find_seat_odds(game.rules(), game.standing()).value.value()[0],
                    hand.figures(seats).odds[0], 1e-9);
    }
}

TEST(HouseRules, GiveTheKnownValues) {
    const std::string ladders =
        "walk solve --exact --length 8 --start 0 --die d6 --overshoot "
        "finish --jump 2:4 --jump 4:5 --jump 7:8";
    EXPECT_EQ(run_json(ladders)["exact"]["mean"], "343/144");
    EXPECT_EQ(run_json(ladders + " --chain")["exact"]["mean"], "1519/648");
    EXPECT_THAT(run(ladders).output,
                HasSubstr("2:4 ends where 4:5\nbegins; the token stops there."));
    EXPECT_THAT(run(ladders + " --chain").output, Not(HasSubstr("stops there")));
    EXPECT_NEAR(
        run_json("walk solve --length 10 --start 0 --die d6 --overshoot finish --enter 6")["mean"],
        9.043324784, 1e-9);
    EXPECT_EQ(
        run_json(
            "walk solve --exact --length 6 --die 1..2 --overshoot finish --players 2 --start 1,3")
            ["exact"]["seat_odds"]
                .dump(),
        R"(["1/8","7/8"])");
    EXPECT_THAT(run("walk solve --players 2").output,
                HasSubstr("Mean rolls in all    9.468667265\n"));
    EXPECT_TRUE(
        run_json("walk solve --board snakes --players 3 --exact")["exact"]["seat_odds"].is_null());
}

TEST(HouseRules, AStreakIsPlayedAndTheRefereeFollowsIt) {
    const std::string rules = " --length 12 --again 3 --streak 2";
    const std::string game = run("walk --rolls 3,3,3,2,3,2,1" + rules).output;
    EXPECT_THAT(game, HasSubstr("\t[Player goes back to the start]\nP...........\n"));
    EXPECT_THAT(game, EndsWith("after 4 rounds.\n"));
    EXPECT_EQ(run_shell("nimwalk walk check -" + rules, game).status, 0);
    EXPECT_EQ(run_shell("nimwalk walk check - --length 12 --again 3", game).status, 1);
}

TEST(HouseRules, TheRefereeFollowsEachOfThem) {
    for (const std::string rule :
         {"--start 0 --enter 2", "--jump 2:4 --jump 3:4 --jump 4:7 --chain",
          "--players 2 --start 1,6", "--die 1:0.7,4:0.3"}) {
        for (int seed = 1; seed <= 5; ++seed) {
            const std::string game = run(fmt::format("walk {} --seed {}", rule, seed)).output;
            EXPECT_EQ(run_shell("nimwalk walk check - " + rule, game).status, 0) << game;
        }
    }
}

TEST(HouseRules, OneThatCannotApplyIsRefusedOrSaidToBeIdle) {
    for (const auto& [flags, cause] : std::map<std::string, std::string>{
             {"--chain --jump 2:4 --jump 4:2", "in a circle"},
             {"--chain --jump 2:4 --jump 4:6 --jump 6:4", "into a circle"},
             {"--enter 1", "set --start 0"},
             {"--start 0 --enter 6", "cannot show"},
             {"--streak 3", "set --again"},
             {"--start 0 --enter 1 --length 1e6", "at most 666,666 cells"},
             {"--start 1,3 --players 3", "lists 2 cells for 3 players"}}) {
        EXPECT_THAT(refusal_of("walk solve " + flags), HasSubstr(cause));
    }
    EXPECT_THAT(walk::parse_rules({.jump = {"4:8"}, .wait = {"4:2"}}).in_words(),
                EndsWith("snakes. No token ever waits on cell 4: a jump takes it away first."));
    EXPECT_THAT(walk::parse_rules({.jump = {"4:8", "2:4"}, .wait = {"4:2"}}).in_words(),
                EndsWith("A token misses 2 rounds on cell 4."));
}

TEST(Die, ReadsWeightsExactly) {
    EXPECT_EQ(walk::Die::parse("1:2,2:1").faces(), walk::Die::parse("1,1,2").faces());
    EXPECT_EQ(walk::Die::parse("1:0.5, 2:.3,4:1/5,6:0").faces(),
              walk::Die::parse("1,1,1,1,1,2,2,2,4,4").faces());
    for (const char* text : {"1:6", "1:2,3", "1:0,2:0", "1:-1,2:2", "1:1/0,2:1", "1:1e18,2:1",
                             "1:1/999999999989,2:1/999999999959"}) {
        EXPECT_THROW(walk::Die::parse(text), Refusal) << text;
    }
}

}  // namespace
}  // namespace nimwalk::testing
