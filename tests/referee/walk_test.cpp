#include "base/random.hpp"
#include "referee/checks/walk/fairness.hpp"
#include "referee/students.hpp"

namespace nimwalk::testing {
namespace {

Words classroom_walk() {
    return {"token=P", "empty=.", "before={map}", "move=\t[Player moves {roll} unit(s)]\n",
            "end=The game ends after {rounds} rounds.\n"};
}

std::vector<Dialect> walk_dialects() {
    return {
        {"classroom", classroom_walk()},
        {"with_last_map",
         joined(classroom_walk(),
                {"before={map}\n", "end={map}\nThe game ends after {rounds} rounds.\n"})},
        {"asks_length",
         joined(classroom_walk(), {"size=Please input the length: ", "again=Play again? (y/n) "})},
        {"boxes",
         {"token=[X]", "empty=[ ]", "start={map}\n",
          "move=Round {round}: you rolled a {roll}\n{map}\n", "end=Total rounds: {rounds}\n"}},
        {"spaced",
         {"hello=Roll 1 to 3 and reach cell 10!\n----------\n", "token=@ ", "empty=_ ",
          "start={map}\n", "pause=Press Enter to roll",
          "move=Die: {roll}. You move {roll} steps to position {cell}.\n{map}\n",
          "end=You finished in {rounds} turns!\n"}},
        {"roll_then_map",
         {"token=■", "empty=□", "move=Rolled {roll} -> {map}\n", "end=It took {rounds} rolls.\n"}},
        {"legend_and_map_then_its_roll",
         {"hello=Goal: .........P\n", "token=P", "empty=.", "start={map}\n",
          "move={map} (rolled {roll})\n", "end=Home after {rounds} rounds.\n"}},
        {"another_language",
         {"token=J", "empty=-", "before=Ronda {round} |{map}|", "move= avanza {roll}\n",
          "end=Fin tras {rounds} rondas\n"}},
    };
}

class WalkDialect : public ::testing::TestWithParam<Dialect> {
protected:
    static nlohmann::json graded(const Words& more, const Words& flags = {}) {
        return grade_student("walk", joined(GetParam().settings, more), flags);
    }
};

INSTANTIATE_TEST_SUITE_P(, WalkDialect, ::testing::ValuesIn(walk_dialects()), name_of_dialect);

TEST_P(WalkDialect, ARightProgramPassesWithNoSettings) {
    const auto report = graded({});
    EXPECT_THAT(report, Says("pass"));
    EXPECT_EQ(report["games"], 40);
}

TEST_P(WalkDialect, EachFaultIsReportedAloneUnderItsOwnKind) {
    EXPECT_THAT(graded({"fault=long-map"}), Says("fail wrong-map"));
    EXPECT_THAT(graded({"fault=stays"}), Says("fail wrong-bounce"));
    EXPECT_THAT(graded({"fault=short-bounce"}), Says("fail wrong-bounce"));
    EXPECT_THAT(graded({"fault=finishes"}), Says("fail wrong-ending"));
    EXPECT_THAT(graded({"faces=4"}), Says("fail roll-out-of-range"));
    EXPECT_THAT(graded({"faces=2"}), Says("fail unfair-die"));
    EXPECT_THAT(graded({"fault=crash"}), Says("fail crash"));
}

TEST_P(WalkDialect, PastedGamesPass) {
    std::string text;
    for (int seed = 1; seed <= 3; ++seed) {
        text += transcript_of("walk", GetParam().settings, seed);
    }
    for (const std::string& pasted : as_people_paste(text)) {
        EXPECT_THAT(check("walk", pasted), Says("pass")) << pasted;
    }
}

nlohmann::json graded_walk(const Words& more, const Words& flags = {}) {
    return grade_student("walk", joined(classroom_walk(), more), flags);
}

TEST(WalkGrade, FindsTheSubtlerFaults) {
    EXPECT_THAT(graded_walk({"fault=step"}), Says("fail wrong-step"));
    EXPECT_THAT(graded_walk({"fault=shifted-map"}), Says("fail wrong-map"));
    EXPECT_THAT(graded_walk({"fault=goes-on"}), Says("fail wrong-ending"));
    EXPECT_THAT(graded_walk({"fault=count"}), Says("fail wrong-round-count"));
    EXPECT_THAT(graded_walk({"fault=rounded"}, {"--games", "100"}), Says("fail unfair-die"));
}

TEST(WalkGrade, JudgesByTheRuleFlags) {
    EXPECT_THAT(graded_walk({"fault=stays", "faces=6", "length=20"},
                            {"--overshoot", "stay", "--die", "d6", "--length", "20"}),
                Says("pass"));
}

TEST(WalkGrade, FollowsAProgramThatGivesPlacesAsNumbers) {
    const Words numbers{"start=You are at position {cell}\n",
                        "before=", "move=You rolled {roll}. Position: {cell}\n"};
    EXPECT_THAT(graded_walk(numbers), Says("pass"));
    EXPECT_THAT(graded_walk(joined(numbers, {"fault=stays"})), Says("fail wrong-bounce"));
}

TEST(WalkGrade, ALandingCellOrAFinishPastTheEndIsNotBlamedEvenWhenNamedAsTheCell) {
    const Words landing{"before=", "move=You rolled {roll} and land on {cell}\n", "jump=4", "to=8"};
    const Words jump{"--jump", "4:8", "--pattern", "cell=land on #"};
    EXPECT_THAT(graded_walk(landing, jump), Says("pass"));
    EXPECT_THAT(graded_walk(joined(landing, {"jumped=Up you go to {cell}\n"}), jump), Says("pass"));
    EXPECT_THAT(graded_walk(joined(landing, {"fault=no-jump"}), jump), Says("fail wrong-step"));
    EXPECT_THAT(graded_walk({"before=", "move=You rolled {roll} and land on {aim}\n", "finishes=1"},
                            {"--overshoot", "finish", "--pattern", "cell=land on #"}),
                Says("pass"));
}

TEST(WalkGrade, APassSaysWhatWasNotChecked) {
    const auto report = graded_walk({"end=Done\n"});
    EXPECT_THAT(report, Says("pass"));
    EXPECT_EQ(report["checks"]["round-count"]["result"], "untested");
    EXPECT_EQ(report["checks"]["bounce"]["result"], "held");
}

TEST(WalkGrade, WhereNoPlaceIsShownTheEndingsBearOutTheSteps) {
    EXPECT_THAT(graded_walk({"before="}), Says("pass"));
}

TEST(WalkGrade, WhatCannotBeReadIsUnclear) {
    EXPECT_THAT(graded_walk({"before=", "fault=stays"}), Says("unclear"));
    EXPECT_THAT(graded_walk({"move=\n"}), Says("unclear"));
    EXPECT_THAT(grade("walk", {"true"}), Says("unclear"));
}

TEST(WalkGrade, ATableWithNoRowForTheStartIsNotBlamed) {
    const Words table{"hello=Turn Die Cell Path\n",
                      "before=", "move={round} {roll} {cell} {map}\n"};
    EXPECT_THAT(graded_walk(table), Says("unclear"));
}

TEST(WalkCheck, AnExtraTurnDoesNotGiveALaterRollToTheWrongPlayer) {
    const std::string game =
        "Rolled 3, now on 4\nRolled 3, now on 7\nRolled 2, now on 9\nRolled 1, now on 2\n"
        "Rolled 3. Too far\nRolled 1, now on 3\nRolled 1, now on 10\n";
    EXPECT_THAT(check("walk", game, {"--players", "2", "--overshoot", "stay"}), Says("pass"));
}

TEST(WalkCheck, AnUnprintedRollDoesNotGiveALaterOneToTheWrongPlayer) {
    const std::string game =
        "Rolled 3, now on 4\nRolled 2, now on 3\nRolled 3, now on 7\nRolled 2, now on 5\n"
        "Rolled 2, now on 9\nRolled 2, now on 7\nToo high\n";
    for (const std::string end : {"Rolled 3, now on 10\nBo wins!\n",
                                  "Rolled 1, now on 8\nToo high\nRolled 1, now on 9\nToo high\nToo "
                                  "high\nRolled 1, now on 10\nAl wins!\n"}) {
        EXPECT_THAT(check("walk", game + end, {"--players", "2", "--overshoot", "stay"}),
                    Says("pass"));
    }
}

TEST(WalkCheck, ANameHoldsOnlyForTheNextRoll) {
    const std::string game =
        "Al's turn\nRolled 3, now on 4\nBo's turn\nRolled 1, now on 2\nRolled 3, now on 7\n"
        "Rolled 1, now on 3\nRolled 2, now on 9\nBo's turn\nRolled 1, now on 4\nRolled 3. Too far\n"
        "Rolled 1, now on 5\nRolled 1, now on 10\n";
    EXPECT_THAT(check("walk", game, {"--players", "2", "--overshoot", "stay"}), Says("pass"));
}

TEST(WalkCheck, ATokenMayLandOnOneThatTheSameRollWouldLeaveStanding) {
    const std::string game =
        "Rolled 3, now on 4\nRolled 3, now on 4\nRolled 2, now on 6\nRolled 3, now on 7\n"
        "Rolled 1, now on 7\nRolled 2, now on 9\nRolled 2, now on 9\nRolled 3, now on 9\n"
        "Rolled 3, now on 9\nRolled 2, now on 9\nRolled 1, now on 10\n";
    const auto report = check("walk", game, {"--players", "2", "--overshoot", "stay"});
    EXPECT_THAT(report, Says("pass"));
}

TEST(WalkCheck, ALadderAndASnakeMayTakeTwoTokensThroughTheSameCells) {
    const std::string game =
        "Rolled 2, now on 3\nRolled 3, now on 4\nUp! Now on 6\nRolled 1, now on 4\nUp! Now on 6\n"
        "Rolled 2, now on 8\nRolled 3, now on 9\nRolled 2, now on 10\n";
    EXPECT_THAT(check("walk", game, {"--players", "2", "--jump", "4:6", "--jump", "7:4"}),
                Says("pass"));
}

TEST(WalkCheck, ThePlayersWhoGoOnAfterTheWinnerBeginNoNewGame) {
    const std::string game =
        "Rolled 3, now on 4\nRolled 2, now on 3\nRolled 3, now on 7\nRolled 2, now on 5\n"
        "Rolled 3, now on 10\nRolled 1, now on 6\nRolled 2, now on 8\nRolled 2, now on 10\n";
    EXPECT_EQ(check("walk", game, {"--players", "2", "--jump", "2:6"})["games"], 1);
}

TEST(WalkCheck, RollsForWhoStartsAreNoSteps) {
    std::string game = "For the start you threw a 2\nFor the start you threw a 3\n";
    for (int cell = 2; cell < 10; ++cell) {
        const std::string turn = "You rolled 1, now on " + std::to_string(cell) + '\n';
        game += turn + turn;
    }
    EXPECT_THAT(check("walk", game + "You rolled 1, now on 10\n", {"--players", "2"}),
                Says("pass"));
}

TEST(WalkCheck, ARollThatIsOnlyAskedForMakesNoDieUnfair) {
    std::string text;
    for (int i = 0; i < 40; ++i) {
        text += "Everybody has to roll a 3 to set out. Press Enter to roll again...\n";
    }
    EXPECT_THAT(check("walk", text, {"--length", "200"})["faults"], ::testing::IsEmpty());
}

TEST(WalkCheck, APlaceMayBeShownOnlyAsItsOwnersNextTurnBegins) {
    std::string game;
    for (const auto& [cell, roll] : std::vector<std::pair<int, int>>{
             {1, 3}, {1, 2}, {1, 1}, {4, 1}, {3, 3}, {2, 1}, {5, 3}, {6, 1}, {3, 3}, {8, 2}}) {
        game += "On square " + std::to_string(cell) + ", rolled " + std::to_string(roll) + '\n';
    }
    EXPECT_THAT(check("walk", game + "Over after 4 rounds.\n", {"--players", "3"}), Says("pass"));
}

TEST(WalkCheck, TheCellsOfAJumpAreNotTakenForRolls) {
    const auto verdict = [](const std::string& seed, const Words& rules) {
        return check("walk", run_words(joined({"walk", "--seed", seed}, rules)).output,
                     rules)["verdict"];
    };
    EXPECT_EQ(verdict("21", {"--length", "7", "--die", "3:4,5:2", "--players", "2", "--jump", "3:5",
                             "--jump", "5:6"}),
              "pass");
    EXPECT_EQ(verdict("16", {"--length", "5", "--die", "2:3,5:3,6:4,1:4", "--start", "0", "--jump",
                             "2:4"}),
              "pass");
}

TEST(WalkCheck, AYouThatIsSaidToBothPlayersGivesNeitherTheOthersRoll) {
    const std::string game =
        "On 1. Rolled 3, now on 4\nOn 1. Rolled 1, now on 2\nOn 4. Rolled 3, now on 7\n"
        "On 2. Your turn\nRolled 3, now on 5\nOn 7. Rolled 2, now on 9\nOn 5. Rolled 1, now on 6\n"
        "On 9. Your turn\nRolled 3, still on 9\nOn 6. Rolled 1, now on 7\n"
        "On 9. Rolled 1, now on 10\n";
    EXPECT_THAT(check("walk", game, {"--players", "2", "--overshoot", "stay"}), Says("pass"));
}

TEST(WalkCheck, AMapThatMarksTheGoalOrATrailIsNotBlamed) {
    const auto drawn = [](const std::string& behind, const std::string& goal) {
        std::string text;
        for (const auto& [cell, roll] :
             std::map<int, int>{{1, 1}, {2, 2}, {4, 1}, {5, 2}, {7, 3}}) {
            for (int i = 1; i < 10; ++i) {
                const std::string empty = i < cell ? behind : ". ";
                text += i == cell ? "X " : empty;
            }
            text += goal + "\nRolled " + std::to_string(roll) + '\n';
        }
        return text;
    };
    EXPECT_THAT(check("walk", drawn(". ", ".")), Says("pass"));
    EXPECT_THAT(check("walk", drawn(". ", "G")), Says("unclear"));
    EXPECT_THAT(check("walk", drawn("= ", "."))["faults"], ::testing::IsEmpty());
}

TEST(WalkCheck, OtherWaysOfCountingAreUnclear) {
    const std::string from_zero =
        "Position: 0\nRolled 3\nPosition: 3\nRolled 3\nPosition: 6\nRolled 3\nPosition: 9\n3 "
        "rounds\n";
    EXPECT_THAT(check("walk", from_zero), Says("unclear"));
    EXPECT_THAT(check("walk", from_zero, {"--start", "0", "--length", "9"}), Says("pass"));
    std::string net_move = contents_of(sample_path("walk-bounce.txt"));
    net_move.replace(net_move.rfind("moves 3"), 7, "moves -1");
    EXPECT_THAT(check("walk", net_move), Says("unclear"));
}

TEST(WalkGrade, ADieSeededByTheClockIsNotBlamedForRepeatingItself) {
    EXPECT_THAT(graded_walk({"seed=clock"}, {"--games", "24"}), Says("pass"));
}

TEST(WalkGrade, ADieSeededByTheClockForEachRollIsNotBlamedIfAPersonSetsItsPace) {
    EXPECT_THAT(graded_walk({"fault=reseeds", "pause=Press Enter ", "length=31"},
                            {"--games", "12", "--length", "31"}),
                Says("unclear"));
}

TEST(WalkGrade, ADieThatAlwaysShowsOneFaceIsUnfair) {
    EXPECT_THAT(graded_walk({"faces=1"}, {"--games", "12"}), Says("fail unfair-die"));
}

TEST(WalkGrade, PlaysPythonAndJava) {
    const Words few{"--games", "10"};
    EXPECT_THAT(grade("walk", python("student.py", {"walk"}), few), Says("pass"));
    EXPECT_THAT(grade("walk", python("student.py", {"walk", "count"}), few),
                Says("fail wrong-round-count"));
    EXPECT_THAT(grade("walk", python("student.py", {"walk", "fragile"}), few),
                Says("pass crash-on-text crash-on-eof"));
    EXPECT_THAT(grade("walk", java({"walk"}), few), Says("pass"));
    EXPECT_THAT(grade("walk", java({"walk", "die"}), few), Says("fail roll-out-of-range"));
}

TEST(WalkGrade, NimwalkItselfPassesStrictlyUnderManyRules) {
    for (const Words& rules :
         std::vector<Words>{{},
                            {"--length", "1"},
                            {"--length", "2"},
                            {"--length", "3", "--die", "0..2"},
                            {"--length", "30", "--die", "2d6", "--overshoot", "finish"},
                            {"--board", "snakes"},
                            {"--jump", "4:8", "--jump", "9:1"},
                            {"--players", "3"},
                            {"--again", "3", "--wait", "5:2"},
                            {"--die", "-1..3"}}) {
        EXPECT_THAT(grade("walk", joined({NIMWALK_BINARY_DIR "/nimwalk", "walk"}, rules),
                          joined(rules, {"--strict", "--games", "12"})),
                    Says("pass"))
            << ::testing::PrintToString(rules);
    }
}

TEST(WalkCheck, TheSamplesPassUnderTheirOwnDice) {
    const std::string three_rounds = contents_of(sample_path("walk-three-rounds.txt"));
    for (const std::string& text :
         as_people_paste(three_rounds + contents_of(sample_path("walk-bounce.txt")))) {
        const auto report = check("walk", text, {"--die", "1..4"});
        EXPECT_THAT(report, Says("pass"));
        EXPECT_EQ(report["games"], 2);
    }
    EXPECT_THAT(check("walk", three_rounds), Says("fail roll-out-of-range"));
}

TEST(WalkCheck, EachChangeToTheSampleIsOneFaultAtItsLine) {
    const std::vector<std::tuple<std::string, std::string, std::string, int>> changes{
        {"..P.......", "...P......", "wrong-step", 3},
        {".......P..", "......P...", "wrong-bounce", 9},
        {".....P....", ".....P.....", "wrong-map", 5},
        {".....P....", "..........", "wrong-map", 5},
        {"after 6", "after 7", "wrong-round-count", 14},
        {"\t[Player moves 1 unit(s)]\n.........P\nThe game ends after 6", "The game ends after 5",
         "wrong-ending", 12}};
    for (const auto& [from, to, kind, line] : changes) {
        std::string text = contents_of(sample_path("walk-bounce.txt"));
        text.replace(text.find(from), from.size(), to);
        EXPECT_EQ(check("walk", text)["faults"][0]["places"][0]["line"], line) << kind;
        for (const std::string& pasted : as_people_paste(text)) {
            EXPECT_THAT(check("walk", pasted), Says("fail " + kind));
        }
    }
}

TEST(WalkCheck, GamesPastedManyTimesOverAreNoEvidenceAgainstTheDie) {
    std::string text;
    for (int i = 0; i < 200; ++i) {
        text += run("walk --rolls 3,3,3").output + run("walk --rolls 3,3,2,1").output;
    }
    EXPECT_THAT(check("walk", text), Says("pass"));
}

TEST(FairnessTest, AFairDieIsSuspectNoMoreOftenThanPromised) {
    // Suspicion starts at a wealth of 200, so it may fall on 1 fair die in 200, at any time.
    const walk::Die die = walk::Die::parse("1,2,2,3");
    Random random(1);
    int suspected = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        referee::FairnessTest test(die);
        bool suspect = false;
        for (int game = 0; game < 20; ++game) {
            test.forget_games();
            test.add_game({die.roll(random), die.roll(random), die.roll(random), die.roll(random)});
            suspect = suspect || test.is_suspect();
        }
        suspected += suspect ? 1 : 0;
        ASSERT_FALSE(test.is_unfair());
    }
    EXPECT_LE(suspected, 10);
}

}  // namespace
}  // namespace nimwalk::testing
