#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/running.hpp"
#include "support/terminal_session.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(WalkPlay, PrintsBothSamplesByteForByte) {
    EXPECT_EQ(run("walk --die 1..4 --rolls 3,4,2").output,
              contents_of(sample_path("walk-three-rounds.txt")));
    EXPECT_EQ(run_shell("nimwalk walk --rolls 2,3,3,3,1,1").output,
              contents_of(sample_path("walk-bounce.txt")));
}

TEST(WalkPlay, BouncesOnShortPaths) {
    EXPECT_EQ(run("walk --length 1").output, "P\nThe game ends after 0 rounds.\n");
    EXPECT_THAT(run("walk --length 2 --rolls 3").output,
                EndsWith(".P\nThe game ends after 1 rounds.\n"));
}

TEST(WalkPlay, ShowsJumpsTokensAndTheWinner) {
    EXPECT_EQ(run("walk --length 5 --players 2 --jump 3:5 --rolls 1,2").output,
              "*....\n\t[Player A moves 1 unit(s)]\nBA...\n\t[Player B moves 2 unit(s)]\n"
              "\t[Player B jumps forward from 3 to 5]\n.A..B\n"
              "The game ends after 1 rounds.\n*** Player B is the winner! ***\n");
}

TEST(WalkPlay, RefusesBadScriptsAndEndlessGames) {
    EXPECT_THAT(refusal_of("walk --rolls 3,4,2"), HasSubstr("cannot show 4"));
    EXPECT_THAT(refusal_of("walk --rolls 3,3"), HasSubstr("too few rolls"));
    EXPECT_THAT(refusal_of("walk --die 2..2"), HasSubstr("can never end"));
    EXPECT_THAT(refusal_of("walk --length 1e9"), HasSubstr("at most 10,000 cells"));
    EXPECT_THAT(run("walk --rolls 3,3,3,1").errors, HasSubstr("1 roll of --rolls unused"));
}

TEST(WalkPlay, StopsInATrap) {
    const Outcome outcome = run("walk --die 2..3 --overshoot stay --rolls 3,3,2");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.output, EndsWith("........P.\n"));
    EXPECT_THAT(outcome.errors, HasSubstr("trapped on cell 9"));
}

TEST(WalkPlay, OnATerminalMarksJumpsAndSaysHowToRepeat) {
    TerminalSession terminal("walk --jump 4:8 --pace 1 --seed 5", "NO_COLOR=1");
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_THAT(terminal.screen(), HasSubstr("P..>......\n"));
    EXPECT_THAT(terminal.screen(), HasSubstr("To repeat this game: nimwalk walk "));
    EXPECT_THAT(terminal.screen(), EndsWith(" --seed 5\n"));
}

TEST(WalkPlay, CtrlCStopsAPacedGame) {
    TerminalSession terminal("walk --pace 60000", "NO_COLOR=1");
    terminal.await("P.........");
    terminal.type("\x03");
    EXPECT_EQ(terminal.finish(), 130);
}

TEST(WalkPlay, CountsRoundsUnderHouseRules) {
    EXPECT_THAT(run("walk --again 3 --rolls 3,3,3").output, EndsWith("after 1 rounds.\n"));
    EXPECT_THAT(run("walk --again 3 --wait 4:2 --rolls 3,3,3").output,
                EndsWith("after 4 rounds.\n"));
    EXPECT_THAT(run("walk --length 3 --die -1,1 --rolls -1,1").output,
                EndsWith("after 2 rounds.\n"));
}

}  // namespace
}  // namespace nimwalk::testing
