#include "referee/nim_dialects.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

class NimDialect : public ::testing::TestWithParam<Dialect> {
protected:
    static nlohmann::json graded(const Words& more, const Words& flags = {}) {
        return grade_student("nim", joined(GetParam().settings, more), flags);
    }
};

INSTANTIATE_TEST_SUITE_P(, NimDialect, ::testing::ValuesIn(nim_dialects()), name_of_dialect);

TEST_P(NimDialect, ARightProgramPassesWithNoSettings) {
    const auto report = graded({}, {"--strict", "--games", "20"});
    EXPECT_THAT(report, Says("pass"));
    EXPECT_GE(report["games"], 20);
}

TEST_P(NimDialect, EachFaultIsReportedAloneUnderItsOwnKind) {
    const Words few{"--games", "12"};
    EXPECT_THAT(graded({"fault=half-up"}, few), Says("fail illegal-computer-move"));
    EXPECT_THAT(graded({"fault=accepts-all"}, few), Says("fail illegal-move-accepted"));
    EXPECT_THAT(graded({"fault=refuses-half"}, few), Says("fail legal-move-refused"));
    EXPECT_THAT(graded({"fault=winner"}, few), Says("fail wrong-winner"));
    EXPECT_THAT(graded({"fault=crash"}, few), Says("fail crash"));
}

TEST_P(NimDialect, AProgramMayMakeThePlayersOnlyMove) {
    const Words helpful{"only_move=There is no choice, so I am choosing 1 for you.\n"};
    EXPECT_THAT(graded(helpful, {"--games", "16"}), Says("pass"));
}

TEST_P(NimDialect, EveryWayOfRefusingAnIllegalMoveIsRight) {
    const Words few{"--games", "8"};
    EXPECT_THAT(graded({"illegal=forfeit", "refuse=You lose your turn.\n"}, few), Says("pass"));
    EXPECT_THAT(graded({"illegal=end", "refuse=That breaks the rules. You lose!\n"}, few),
                Says("pass"));
    EXPECT_THAT(graded({"illegal=clamp", "refuse=Let us make that sensible.\n"}, few),
                Says("pass"));
}

nlohmann::json graded_plain(const Words& more, const Words& flags = {}) {
    return grade_student("nim", joined(plain_nim(), more), flags);
}

TEST(NimGrade, FindsTheSubtlerFaults) {
    const std::vector<std::pair<std::string, std::string>> kinds{
        {"takes-none", "illegal-computer-move"},
        {"only-at-11", "illegal-computer-move"},
        {"accepts-zero", "illegal-move-accepted"},
        {"accepts-half-up", "illegal-move-accepted"},
        {"accepts-second", "illegal-move-accepted"},
        {"human-count", "wrong-count"},
        {"computer-count", "wrong-count"},
        {"rare-winner", "wrong-winner"},
        {"start", "start-out-of-range"}};
    for (const auto& [fault, kind] : kinds) {
        EXPECT_THAT(graded_plain({"fault=" + fault}), Says("fail " + kind)) << fault;
    }
}

TEST(NimGrade, BeatsAPerfectComputerThatStartsByChoosingThePile) {
    EXPECT_THAT(grade("nim", python("student.py", {"sore-loser"}), {"--games", "4"}),
                Says("fail crash"));
}

TEST(NimGrade, TellsWhatHappenedItsCauseAndTheShortestGame) {
    const auto fault = graded_plain({"fault=only-at-11"})["faults"][0];
    EXPECT_EQ(fault["message"], "With 11 marbles the computer took 6; the most allowed is 5.");
    EXPECT_EQ(fault["cause"], "Check the rounding of half an odd pile.");
    EXPECT_THAT(fault["example"], ::testing::EndsWith("The computer takes 6 marbles.\n"));
    EXPECT_GE(fault["games"], 1);
}

TEST(NimGrade, AnIllegalMoveMustBeRefusedAloudAndMustNotWin) {
    EXPECT_THAT(graded_plain({"illegal=forfeit", "refuse="}), Says("fail illegal-move-accepted"));
    EXPECT_THAT(graded_plain({"illegal=end", "refuse=Invalid move. You win!\n"}),
                Says("fail illegal-move-accepted"));
}

TEST(NimGrade, TheLastMarbleMayNotBeOverdrawn) {
    EXPECT_THAT(graded_plain({"stop=0", "fault=accepts-overdraft"}),
                Says("fail illegal-move-accepted"));
}

TEST(NimGrade, RobustnessIsListedButFailsOnlyWhenStrict) {
    const auto lenient = graded_plain({"fault=text"});
    const auto strict = graded_plain({"fault=text"}, {"--strict"});
    EXPECT_THAT(lenient, Says("pass crash-on-text"));
    EXPECT_THAT(strict, Says("fail crash-on-text"));
    EXPECT_EQ(lenient["faults"][0]["fails"], false);
    EXPECT_EQ(strict["faults"][0]["fails"], true);
    EXPECT_THAT(graded_plain({"fault=eof"}), Says("pass crash-on-eof"));
}

TEST(NimGrade, SkillIsJudgedOnlyWhenClaimedOrAskedFor) {
    const Words claims{"smart=The computer is in smart mode.\n",
                       "dumb=This computer is not so smart.\n"};
    EXPECT_THAT(graded_plain(claims), Says("pass"));
    EXPECT_THAT(graded_plain(joined(claims, {"fault=forgets-31"})), Says("fail smart-missed-win"));
    EXPECT_THAT(graded_plain({"fault=forgets-31"}), Says("pass"));
    EXPECT_THAT(
        graded_plain({"hello=The computer plays smart or stupid. In smart mode it is perfect.\n"}),
        Says("pass"));
    EXPECT_THAT(graded_plain({}, {"--computer", "smart"}), Says("fail smart-missed-win"));
}

TEST(NimGrade, ChoosesTheSmartLevelWhenItMustAndSaysWhenItCannot) {
    const Words smart{"--computer", "smart"};
    const Words level{"setup1accepts=1 2", "smart_if=2"};
    const Words labelled = joined(level, {"setup1=Enter 1 for stupid or 2 for smart: "});
    const Words bare = joined(level, {"setup1=Which difficulty, 1/2? "});
    EXPECT_THAT(graded_plain(labelled, smart), Says("pass"));
    EXPECT_THAT(graded_plain(joined(labelled, {"fault=forgets-31"})),
                Says("fail smart-missed-win"));
    EXPECT_THAT(graded_plain(bare, smart), Says("unclear"));
    EXPECT_THAT(graded_plain(bare, joined(smart, {"--answer", "difficulty=2"})), Says("pass"));
}

TEST(NimGrade, JudgesByTheRuleFlags) {
    const Words up_to_three{"most=3", "last=wins", "stop=0", "low=15", "high=21", "smart_if=never"};
    EXPECT_THAT(graded_plain(up_to_three, {"--take", "1..3", "--last", "wins", "--pile", "15..21"}),
                Says("pass"));
    EXPECT_THAT(graded_plain(up_to_three, {"--take", "1..3"}), Says("fail wrong-winner"));
}

TEST(NimGrade, WatchesMoreOpeningsUntilAMissingEndOfTheRangeIsSure) {
    const auto graded = [](const Words& range, const std::string& games) {
        return graded_plain(range, {"--pile", "10..20", "--games", games});
    };
    // 2 * (10/11)^n first falls below one in a million at n = 153.
    const auto report = graded({"low=10", "high=19"}, "12");
    EXPECT_THAT(report, Says("fail start-out-of-range"));
    EXPECT_THAT(report["faults"][0]["message"],
                ::testing::MatchesRegex("In 15[3-9] games, none started with 20 marbles."));
    EXPECT_EQ(report["games"], 12);
    EXPECT_THAT(graded({"low=11", "high=20"}, "12"), Says("fail start-out-of-range"));
    EXPECT_THAT(graded({"low=10", "high=20"}, "12"), Says("pass"));
    EXPECT_EQ(graded({"low=10", "high=19"}, "8")["checks"]["start"]["result"], "untested");
}

TEST(NimGrade, AStartThatIsAlreadyOverNeedNotBeShown) {
    const Words program{"start=", "turn=There are {pile} marbles.\n", "low=1", "high=5"};
    EXPECT_EQ(graded_plain(program, {"--pile", "1..5"})["checks"]["start"]["result"], "held");
}

TEST(NimGrade, AMuchNarrowerRangeIsOnlyNoted) {
    const auto report = graded_plain({"low=20", "high=30"});
    EXPECT_THAT(report, Says("pass"));
    EXPECT_THAT(report["checks"]["start"]["reason"], HasSubstr("ran from 20 to 30 only"));
}

TEST(NimGrade, AStartThatWasOnlyWorkedOutFromWrongCountsIsNoFault) {
    EXPECT_THAT(
        graded_plain({"start=", "low=100", "high=100", "fault=computer-count"}, {"--games", "8"}),
        Says("fail wrong-count"));
}

TEST(NimGrade, StopsTryingAfterThreeHangs) {
    const auto report =
        graded_plain({"fault=hang", "low=10", "high=10"}, {"--timeout", "0.1", "--games", "100"});
    EXPECT_THAT(report, Says("fail hang"));
    EXPECT_EQ(report["faults"][0]["games"], 3);
    EXPECT_LT(report["games"], 100);
}

TEST(NimGrade, AnotherLanguageIsUnclearUntilTheTeacherGivesItsResults) {
    const Words spanish{"setup1=¿Contraseña? ",
                        "setup1accepts=hola",
                        "turn=Quedan {pile} piedras\n",
                        "ask=¿Cuántas quitas (1 a {max})? ",
                        "took=La máquina quita {take}\n",
                        "win=Has ganado\n",
                        "lose=Has perdido\n"};
    const auto locked_out = grade_student("nim", spanish);
    EXPECT_THAT(locked_out, Says("unclear"));
    EXPECT_THAT(locked_out["doubts"][0]["mend"], HasSubstr("--answer"));
    EXPECT_THAT(locked_out["doubts"][0]["example"], ::testing::EndsWith("¿Contraseña?\n"));
    EXPECT_EQ(locked_out["doubts"][0]["question"], "What should be typed here?");
    EXPECT_EQ(locked_out["doubts"][0]["key"], "¿Contraseña");

    const Words password{"--answer", "contraseña=hola"};
    const auto no_winner = grade_student("nim", spanish, password);
    EXPECT_THAT(no_winner, Says("unclear"));
    EXPECT_THAT(no_winner["doubts"][0]["mend"], HasSubstr("--pattern"));
    EXPECT_THAT(grade_student("nim", joined(spanish, {"fault=half-up"}), password),
                Says("fail illegal-computer-move"));

    const Words all =
        joined(password, {"--pattern", "win=has ganado", "--pattern", "lose=has perdido"});
    EXPECT_THAT(grade_student("nim", spanish, all), Says("pass"));
    EXPECT_THAT(grade_student("nim", joined(spanish, {"fault=winner"}), all),
                Says("fail wrong-winner"));
}

TEST(NimGrade, ANumberThatOnlyLooksLikeThePileIsNotBlamed) {
    const Words decoy{
        "took=The computer takes {take}, leaving {pile}.\nThere are {turns}00 marbles in the "
        "shop.\n"};
    EXPECT_THAT(graded_plain(decoy), Says("unclear"));
    EXPECT_THAT(graded_plain(decoy, {"--pattern", "ignore=# marbles in the shop"}), Says("pass"));
}

TEST(NimGrade, TheStartRepeatedInUnknownWordsIsNotBlamed) {
    for (const std::string ask : {"ask=How many do you take? ", "ask=Over to Ann.\n"}) {
        const Words status{"turn=Full pile: {first}\nPile now: {pile}\n", ask, "win=You win\n",
                           "lose=You lose\n"};
        EXPECT_THAT(grade_student("nim", status), Says("pass")) << ask;
    }
}

TEST(NimGrade, BareNumbersAreToldApartByTheirArithmetic) {
    const Words bare{"start={pile}\n",
                     "echo={pile}\n",
                     "took={take}\n{pile}\n",
                     "ask=How many? ",
                     "win=The winner is...\nYou!\n",
                     "lose=The winner is...\nThe computer!\n"};
    EXPECT_THAT(grade_student("nim", bare), Says("pass"));
    EXPECT_THAT(grade_student("nim", joined(bare, {"fault=half-up"})),
                Says("fail illegal-computer-move"));
    for (int seed = 1; seed <= 12; ++seed) {
        for (const std::string& text : as_people_paste(transcript_of("nim", bare, seed))) {
            EXPECT_THAT(check("nim", text)["faults"], ::testing::IsEmpty()) << text;
        }
    }
}

TEST(NimGrade, WhatIsNoGameNeverPassesAndIsNeverBlamed) {
    for (const Words& command :
         std::vector<Words>{{"true"}, {"false"}, {"cat"}, {"echo", "57 marbles. You win!"}}) {
        EXPECT_THAT(grade("nim", command), Says("unclear")) << command.front();
    }
}

TEST(NimGrade, WhatSurroundsTheResultIsNoPartOfTheGame) {
    for (const std::string end :
         {"You {}!\nThe computer took 18 marbles.\n", "sh: 1: cls: not found\nYou {}!\n"}) {
        const auto with = [&end](const char* word) {
            return std::string(end).replace(end.find("{}"), 2, word);
        };
        EXPECT_THAT(graded_plain({"win=" + with("win"), "lose=" + with("lose")}, {"--games", "8"}),
                    Says("pass"))
            << end;
    }
}

TEST(NimGrade, AMenuThatIsNeverGotPastIsNoGame) {
    const std::string locked =
        "echo 'There are 3 stones in each cup.'; while read reply; do echo '?'; done";
    EXPECT_THAT(grade("nim", {"sh", "-c", locked}, {"--games", "2"}), Says("unclear"));
}

TEST(NimGrade, ItNeverChoosesAPileThatIsAlreadyOver) {
    EXPECT_THAT(graded_plain({"size=Pile size? "}, {"--pile", "1..4"}), Says("pass"));
}

TEST(NimGrade, TellsTheProgramTheLimitsOfAMoveIfItAsks) {
    const Words settings{"setup1=What is the least number of stones that one may take? ",
                         "setup1accepts=1",
                         "setup2=And the greatest number to take? ",
                         "setup2accepts=3",
                         "most=3",
                         "smart_if=never"};
    EXPECT_THAT(graded_plain(settings, {"--take", "1..3"}), Says("pass"));
}

TEST(NimGrade, ASettingThatIsWordedLikeAMoveIsNotBlamed) {
    const Words settings{"hello=There are 30 marbles in the pile.\n",
                         "setup1=How many may a player take? ", "low=30", "high=30"};
    EXPECT_THAT(graded_plain(settings, {"--games", "4"}), Says("unclear"));
}

TEST(NimGrade, AStatedMinimumIsNotTheOnlyPileTried) {
    const Words settings{"size=How many marbles to start with (minimum 10)? ", "fault=only-at-11"};
    EXPECT_THAT(graded_plain(settings), Says("fail illegal-computer-move"));
}

TEST(NimGrade, AModeIsKnownByItsMovesAndNotByItsLabel) {
    const Words menu{"setup1=Press 1 to play the computer:\nPress 2 to play a friend:\n",
                     "smart_if=1"};
    const auto report = graded_plain(menu);
    EXPECT_THAT(report, Says("pass"));
    EXPECT_EQ(report["checks"]["two-humans"]["result"], "untested");
}

TEST(NimGrade, PlaysToWinSoThatItCanOverdrawASmallPile) {
    const Words program{"most=3", "last=wins", "stop=0", "perfect=1", "fault=accepts-overdraft"};
    EXPECT_THAT(graded_plain(program, {"--take", "1..3", "--last", "wins"}),
                Says("fail illegal-move-accepted"));
}

TEST(NimGrade, AWarningThatFewAreLeftIsNoPile) {
    const Words warns{"took=The computer takes {take}.\nCareful: 100 marbles left, or fewer.\n",
                      "echo="};
    EXPECT_THAT(graded_plain(warns), Says("pass"));
}

TEST(NimGrade, ALevelIsStillChosenAfterAQuestionThatWasTakenForAMove) {
    const Words setup{"hello=There are 30 marbles in the pile.\n",
                      "setup1=Lucky digit: ",
                      "setup2=Level? Enter 7. Easy or 8. Hard.\n",
                      "setup2accepts=7 8",
                      "low=30",
                      "high=30",
                      "echo=You took this many marbles: {take}\n"};
    EXPECT_THAT(graded_plain(setup), Says("pass"));
}

TEST(NimGrade, ASecondTryIsAMoveHoweverItIsAskedFor) {
    EXPECT_THAT(graded_plain({"retry=A number from 1 to {max}:\n",
                              "echo=You took {take}. {pile} left.\n", "fault=accepts-second"}),
                Says("fail illegal-move-accepted"));
}

TEST(NimGrade, APileThatIsOnlyDrawnIsFollowedIfItsStartIsFixed) {
    const Words drawn{"turn={row}\n",
                      "ask=Draw [1, 2, or 3]: ",
                      "took=The CPU drew {take}\n",
                      "win=You win\n",
                      "lose=You lose\n",
                      "most=3",
                      "low=21",
                      "high=21",
                      "smart_if=never"};
    const Words fixed{"--take", "1..3", "--pile", "21"};
    EXPECT_THAT(grade_student("nim", drawn, fixed), Says("pass"));
    EXPECT_THAT(grade_student("nim", joined(drawn, {"fault=winner"}), fixed),
                Says("fail wrong-winner"));
    EXPECT_THAT(grade_student("nim", drawn, {"--take", "1..3"}), Says("unclear"));
}

TEST(NimGrade, AProgramThatNeverPromptsIsNotBlamed) {
    const Words mute{"size= ",
                     "ask=",
                     "echo={before} at start human takes {take}, so {pile} remain\n",
                     "took={before} at start computer takes {take}, so {pile} remain\n",
                     "win=You win\n",
                     "lose=You lose\n",
                     "stop=0"};
    EXPECT_THAT(grade_student("nim", mute, {"--pile", "1..100", "--games", "8"}),
                Says("pass crash-on-text"));
}

TEST(NimGrade, ATakeInTheRulesIsNotAddedToTheStart) {
    for (const std::string rules :
         {"The computer picks 1, 2 or 3.", "In one game the computer picked 2."}) {
        const Words program{"hello=" + rules + "\n", "most=3", "low=21", "high=21",
                            "smart_if=never"};
        EXPECT_THAT(graded_plain(program, {"--take", "1..3", "--pile", "21"}), Says("pass"))
            << rules;
    }
}

TEST(NimGrade, PlaysPython) {
    const Words few{"--games", "8", "--strict"};
    EXPECT_THAT(grade("nim", python("student.py", {"nim"}), few), Says("pass"));
    EXPECT_THAT(grade("nim", python("student.py", {"nim", "greedy"}), few),
                Says("fail illegal-computer-move"));
    EXPECT_THAT(grade("nim", python("student.py", {"nim", "fragile"}), few),
                Says("fail crash-on-text crash-on-eof"));
}

TEST(NimGrade, PythonThatDoesNotCompileIsUnclear) {
    const ScratchFolder folder;
    EXPECT_THAT(grade("nim", {python_program, folder.add("nim.py", "print 'Nim'\n")}),
                Says("unclear"));
}

TEST(NimGrade, TheNumbersInAStackTraceAreNoGame) {
    const std::string dies =
        "echo 'Traceback (most recent call last):'; echo 'pile = 2'; echo 'computer takes 2'; exit "
        "1";
    EXPECT_THAT(grade("nim", {"sh", "-c", dies}, {"--games", "3"}), Says("fail crash"));
}

TEST(NimGrade, PlaysJava) {
    EXPECT_THAT(grade("nim", java({"nim"}), {"--games", "4"}),
                Says("pass crash-on-text crash-on-eof"));
    EXPECT_THAT(grade("nim", java({"nim", "winner"}), {"--games", "4"}),
                Says("fail wrong-winner crash-on-text crash-on-eof"));
}

TEST(NimGrade, NimwalkItselfPassesStrictly) {
    const Words nimwalk{NIMWALK_BINARY_DIR "/nimwalk", "nim"};
    const Words strict{"--strict", "--games", "12"};
    EXPECT_THAT(grade("nim", nimwalk, strict), Says("pass"));
    EXPECT_THAT(
        grade("nim", joined(nimwalk, {"--computer", "smart", "--hints", "--review"}), strict),
        Says("pass"));
    for (const Words& rules : std::vector<Words>{{"--take", "1,3,4", "--last", "wins"},
                                                 {"--take", "2..5"},
                                                 {"--take", "any"},
                                                 {"--take", "1..n/3", "--last", "wins"},
                                                 {"--take", "squares"},
                                                 {"--pile", "2..6"}}) {
        EXPECT_THAT(grade("nim", joined(nimwalk, rules), joined(strict, rules)), Says("pass"))
            << rules[1];
    }
}

}  // namespace
}  // namespace nimwalk::testing
