#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "wasm/asking.hpp"

namespace nimwalk::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

std::string two_people(const std::string& fields) {
    return "v=1&seed=1&computer=none&first=human&" + fields + "&game=nim";
}

TEST(PageNim, OffersExactlyTheLegalMoves) {
    EXPECT_EQ(ask("play", two_people("pile=11"))["offers"].size(), 5);
    EXPECT_EQ(ask("play", two_people("take=kayles&pile=1,6"))["offers"], R"([
        {"pile": 0, "take": 1, "leastSplit": 0, "mostSplit": 0},
        {"pile": 1, "take": 1, "leastSplit": 0, "mostSplit": 2},
        {"pile": 1, "take": 2, "leastSplit": 0, "mostSplit": 2}])"_json);
    EXPECT_EQ(ask("play", two_people("pile=2&moves=1"))["offers"], json::array());
}

TEST(PageNim, WritesEachMoveInItsShortestForm) {
    const auto state = ask("play", two_people("take=kayles&pile=9"), "1:1:0,1:2:2,2:1:0");
    EXPECT_THAT(state["link"].get<std::string>(), HasSubstr("&moves=1,1:2:2,2:1&"));
    EXPECT_EQ(state["turns"].back()["leaves"], json({2, 3}));
}

TEST(PageNim, HintsAndTabulatesKnownValues) {
    EXPECT_EQ(ask("hint", two_people("pile=35"))["take"], 4);
    EXPECT_EQ(ask("hint", two_people("pile=1"))["error"], "The game is over.");
    const auto table = ask("table", two_people("pile=10..100"));
    std::vector<int> losing;
    for (const json& row : table["rows"]) {
        if (row["wins"] == false) {
            losing.push_back(row["pile"]);
        }
    }
    EXPECT_EQ(losing, (std::vector{1, 3, 7, 15, 31, 63}));
}

TEST(PageNim, WhatIsOutOfReachIsSaidAndStillPlayable) {
    const std::string link = two_people("take=0.6&pile=500");
    EXPECT_EQ(error_of(link), "");
    EXPECT_TRUE(ask("hint", link).contains("error"));
    const auto table = ask("table", two_people("take=grundy&pile=9"));
    EXPECT_EQ(table["rows"][2]["wins"], false);  // The only move from 3 is the last.
}

TEST(PageNim, ReviewMarksTheMoveThatLetTheWinGo) {
    EXPECT_EQ(ask("review", two_people("pile=5&moves=1,1,1,1")), R"({"opening": 0, "turns": [
        {"favourite": 1, "better":
            {"pile": 0, "take": 2, "split": 0, "both": false, "words": "take 2", "leaves": [3]}},
        {"favourite": 1, "better": null},
        {"favourite": 1, "better": null},
        {"favourite": 1, "better": null}]})"_json);
}

TEST(PageNim, OneEngineFollowsAChangeOfRules) {
    page::Engine engine;
    const auto take = [&engine](const std::string& fields) {
        return json::parse(engine.answer("hint", two_people("pile=10&" + fields), ""))["take"];
    };
    EXPECT_EQ(take("last=loses"), 3);
    EXPECT_EQ(take("last=wins"), 5);
    EXPECT_EQ(take("last=wins&take=any"), 10);
}

TEST(PageWalk, ABounceListsTheCellsThereAndBack) {
    const auto state = ask("play", "v=1&seed=1&start=9&die=2..3&game=walk", "1");
    EXPECT_EQ(state["steps"][0]["walked"], json({10, 9, 8}));
    EXPECT_EQ(state["steps"][0]["bounced"], true);
    EXPECT_EQ(state["positions"], json({8}));
}

TEST(PageWalk, NoOtherRollPastTheEndIsABounce) {
    for (const std::string rule : {"stay", "finish"}) {
        const auto state =
            ask("play", "v=1&seed=1&start=8&die=2..9&game=walk&overshoot=" + rule, "1");
        ASSERT_GT(state["steps"][0]["roll"], 2);
        EXPECT_EQ(state["steps"][0]["bounced"], false) << rule;
    }
}

TEST(PageWalk, ANamedBoardHasAShortLink) {
    EXPECT_EQ(ask("play", "v=1&seed=1&board=snakes&game=walk")["link"],
              "v=1&board=snakes&players=1&seed=1&rolled=0&game=walk");
    const auto edited = ask("play", "v=1&seed=1&board=snakes&jump=1:2&game=walk");
    EXPECT_EQ(ask("play", edited["link"])["board"]["jumps"][0], R"({"from": 1, "to": 2})"_json);
}

TEST(PageWalk, ABoardThatCannotEndShowsEveryDeadCell) {
    EXPECT_EQ(ask("play", "v=1&seed=1&die=2..2&game=walk")["board"]["traps"],
              json({1, 3, 5, 7, 9}));
}

TEST(PageWalk, ATrapIsShownAndNotSimulated) {
    const std::string link = "v=1&seed=1&die=2..3&overshoot=stay&game=walk";
    EXPECT_EQ(ask("play", link)["board"]["traps"], json({9}));
    const auto odds = ask("odds", link);
    EXPECT_NEAR(odds["finishes"]["value"], 9.0 / 16, 1e-12);
    EXPECT_EQ(odds["mean"]["missing"], "infinite");
    EXPECT_THAT(odds["mean"]["reason"].dump(), HasSubstr("may never end"));
    EXPECT_THAT(ask("odds", link, "1").value("error", ""), HasSubstr("cannot be simulated"));
}

TEST(PageWalk, AGameThatCannotEndIsShownButNotRolled) {
    const auto state = ask("play", "v=1&seed=1&die=2..2&game=walk", "5");
    EXPECT_EQ(state["rolled"], 0);
    EXPECT_THAT(state["obstacle"].get<std::string>(), HasSubstr("can never end"));
}

TEST(PageWalk, OddsAreTheKnownOnes) {
    const auto odds = ask("odds", "v=1&seed=1&players=2&game=walk");
    EXPECT_NEAR(odds["mean"]["value"], 5.022205287, 1e-9);
    EXPECT_NEAR(odds["tokenMean"]["value"], 1537.0 / 243, 1e-9);
    EXPECT_NEAR(odds["bars"][3], 53.0 / 729, 1e-12);
    EXPECT_NEAR(odds["seatOdds"][0], 0.5757433092, 1e-9);
}

// On two cells with a die that moves one time in 100, k rounds have the chance 0.01 * 0.99^(k-1).
TEST(PageWalk, ALongGameIsGroupedIntoFewBars) {
    std::string die = "1";
    for (int face = 1; face < 100; ++face) {
        die += ",0";
    }
    const auto odds = ask("odds", "v=1&seed=1&length=2&die=" + die + "&game=walk", "1");
    const std::vector<double> bars = odds["bars"];
    ASSERT_EQ(odds["roundsPerBar"], 4);
    EXPECT_NEAR(bars[1], std::pow(0.99, 3) - std::pow(0.99, 7), 1e-12);
    EXPECT_NEAR(std::accumulate(bars.begin(), bars.end(), 0.0), 0.9955, 0.0005);
    EXPECT_NEAR(odds["simulated"]["bars"][1], bars[1], 0.01);
}

TEST(PageWalk, HouseRulesAndEachCellsMeanAreOffered) {
    const std::string link = "v=1&seed=1&again=3&wait=5:2&game=walk";
    EXPECT_NEAR(ask("odds", link)["mean"]["value"], 5.413351623, 1e-9);
    const auto cells = ask("cells", link)["cells"];
    EXPECT_NEAR(cells[0]["meanLeft"]["value"], 5.413351623, 1e-9);
    EXPECT_EQ(cells[9]["meanLeft"]["value"], 0);
    EXPECT_EQ(ask("odds", "v=1&seed=1&die=6..6&again=6&game=walk")["blame"]["field"], "again");
}

// With the die 1..1, a token needs one round for each cell that it has still to walk.
TEST(PageWalk, ACellsFigureCountsItsJumpAndItsWait) {
    const auto cells =
        ask("cells", "v=1&seed=1&length=6&die=1&jump=2:6&wait=4:3&game=walk")["cells"];
    EXPECT_EQ(cells[1]["meanLeft"]["value"], 0);
    EXPECT_EQ(cells[3]["meanLeft"]["value"], 3 + 2);
}

TEST(PageWalk, AWaitThatCannotHappenOpensButIsNotDesigned) {
    const std::string link = "v=1&seed=1&jump=4:8&wait=4:2&game=walk";
    EXPECT_EQ(ask("play", link)["board"]["waits"], json::array());
    EXPECT_EQ(ask("design", link)["blame"]["field"], "wait");
}

TEST(PageWalk, GivesEachSeatsChanceFromWhereItStands) {
    const std::string link = "v=1&seed=1&length=6&die=1..2&overshoot=finish&start=1,3&game=walk";
    EXPECT_NEAR(ask("chances", link)["seatOdds"][0], 1.0 / 8, 1e-12);
}

TEST(PageWording, GivesFlagsAsDataAndLeavesOutThoseThatThePageLacks) {
    EXPECT_EQ(ask("play", "v=1&seed=1&length=--die&game=walk")["wording"],
              R"(["", {"flag": "length"}, " must be a whole number, not '--die'."])"_json);
    EXPECT_EQ(ask("play", "v=1&seed=1&board=snakes&length=83&game=walk")["wording"],
              R"(["The jump 28:84 of ", {"flag": "board"},
                  " does not fit on 83 cells; lengthen the path."])"_json);
}

TEST(PageNim, OffersTheNamedGames) {
    const std::string wythoff = "v=1&seed=1&take=wythoff&pile=4,6&computer=none&game=nim";
    EXPECT_EQ(ask("play", wythoff)["mostFromBoth"], 4);
    EXPECT_EQ(ask("hint", wythoff)["both"], true);
    EXPECT_EQ(ask("table", wythoff)["rows"][3]["partner"], 5);
    EXPECT_EQ(ask("table", wythoff)["rows"][0]["partner"], 1);
    const std::string link = ask("play", wythoff, "both:1")["link"];
    EXPECT_EQ(ask("play", link)["turns"][0]["leaves"], json({3, 5}));
    EXPECT_EQ(ask("play", "v=1&seed=1&take=wythoff&game=nim")["start"].size(), 2U);
    EXPECT_EQ(ask("play", "v=1&seed=1&take=wythoff&pile=9&game=nim")["blame"]["field"], "pile");
    EXPECT_EQ(ask("play", "v=1&seed=1&take=fibonacci&pile=20&computer=none&game=nim", "3")["offers"]
                  .size(),
              6U);
}

}  // namespace
}  // namespace nimwalk::testing
