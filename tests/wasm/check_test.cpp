#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "wasm/asking.hpp"
#include "wasm/check.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

TEST(PageCheck, FindsAFaultAtItsLine) {
    const std::string step = "\r\n[Player moves 3 unit(s)]\r\n";
    const std::string game =
        "P........." + step + "...P......" + step + "......P..." + step + ".........P\r\n";
    const std::string link = "v=1&seed=1&game=walk";
    EXPECT_EQ(ask("check", link, game + "The game ends after 3 rounds.")["verdict"], "pass");
    const auto report = ask("check", link, game + "The game ends after 9 rounds.");
    ASSERT_EQ(report["verdict"], "fail");
    EXPECT_EQ(report["faults"][0]["kind"], "wrong-round-count");
    EXPECT_EQ(report["faults"][0]["places"][0]["line"], 8);
}

TEST(PageCheck, ListsCrashingOnlyWhereTheTextShowsIt) {
    const auto checks = [](const std::string& ending) {
        const std::string start = "P.........\n[Player moves 3 unit(s)]\n...P......\n";
        return ask("check", "v=1&seed=1&game=walk", start + ending)["checks"].dump();
    };
    EXPECT_THAT(checks(""), ::testing::Not(HasSubstr("crash")));
    EXPECT_THAT(checks("Exception in thread \"main\" java.lang.NullPointerException\n"),
                HasSubstr("does not crash"));
}

TEST(PageCheck, ReadsAnotherLanguageOnlyWhenAsked) {
    const std::string game =
        "Hay 12 canicas.\nLa computadora toma 5 canicas.\nQuedan 7 canicas.\n"
        "¿Cuántas canicas tomas? 3\nQuedan 4 canicas.\nLa computadora toma 1 canica.\n"
        "Quedan 3 canicas.\n¿Cuántas canicas tomas? 1\nQuedan 2 canicas.\n"
        "La computadora toma 1 canica.\nQuedan 1 canicas.\nLa computadora gana.\n";
    EXPECT_EQ(ask("check", "v=1&seed=1&language=spanish&game=nim", game)["verdict"], "pass");
    EXPECT_EQ(ask("check", "v=1&seed=1&game=nim", game)["verdict"], "unclear");
}

TEST(PageCheck, RefusesWhatTheRefereeCannotFollow) {
    const auto refusal = [](const std::string& fields, const std::string& text) {
        return ask("check", "v=1&seed=1&" + fields + "&game=nim", text).value("error", "");
    };
    EXPECT_THAT(refusal("pile=3,4,5", "x"), HasSubstr("one pile"));
    EXPECT_THAT(refusal("take=kayles", "x"), HasSubstr("one pile"));
    EXPECT_THAT(refusal("pattern=pile", "x"), HasSubstr("has no '='"));
    EXPECT_THAT(refusal("pile=9", std::string((page::max_pasted_mebibytes << 20U) + 1, 'x')),
                HasSubstr("at most 1 MiB"));
}

// Taking 1 to 3 when the last move wins, the winner leaves a multiple of 4.
TEST(PageWorksheet, HasDifferentPilesWithRightAnswers) {
    const auto sheet = ask("worksheet", "v=1&seed=1&take=1..3&last=wins&pile=40&game=nim");
    std::set<int> piles;
    int lost = 0;
    for (const auto& exercise : sheet["exercises"]) {
        const std::string question = exercise["question"];
        const int pile = std::stoi(question.substr(question.rfind(' ')));
        piles.insert(pile);
        lost += pile % 4 == 0 ? 1 : 0;
        EXPECT_EQ(exercise["answer"],
                  pile % 4 == 0 ? "No." : "Yes: take " + std::to_string(pile % 4) + ".");
    }
    EXPECT_EQ(piles.size(), 12U);
    EXPECT_EQ(lost, 4);
}

// In Bouton's Nim, 3, 3 and 3 are won by emptying any pile. Three piles of 1 to 3 make 10 sets.
TEST(PageWorksheet, ListsEveryWinningMoveAndNoPositionTwice) {
    const auto sheet = ask("worksheet", "v=1&seed=1&take=any&last=wins&pile=3,3,3&game=nim");
    EXPECT_EQ(sheet["exercises"].size(), 10U);
    EXPECT_THAT(
        sheet.dump(),
        HasSubstr("Yes: take 3 from pile 1; or take 3 from pile 2; or take 3 from pile 3."));
}

TEST(PageCheck, TakesAPatternInTheQuotesOfItsAdvice) {
    EXPECT_FALSE(
        ask("check", "v=1&seed=1&pattern='pile=%23 left'&game=nim", "x").contains("error"));
}

TEST(PageWorksheet, AsksOnlyWhatASmallBoardHas) {
    const auto sheet = ask("worksheet", "v=1&seed=1&length=3&die=2..2&game=walk");
    std::set<std::string> lines;
    for (const auto& exercise : sheet["exercises"]) {
        lines.insert(exercise.value("question", "") + ": " + exercise.value("answer", ""));
    }
    EXPECT_THAT(lines, ::testing::ElementsAre("From cell 1, a roll of 2: Cell 3.",
                                              "From cell 2, a roll of 2: Cell 2."));
}

}  // namespace
}  // namespace nimwalk::testing
