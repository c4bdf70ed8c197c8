// The built program, through real pipes and a pseudo-terminal.
#include <gmock/gmock.h>

#include "support/running.hpp"
#include "support/terminal_session.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Pipes, ASeedGivesTheSameGamesInEveryRelease) {
    const Outcome outcome = run_shell("nimwalk nim --seed 3 --computer casual", "c\nAnn\n1\n1\n1");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(outcome.output, contents_of(sample_path("nim-seed-3.txt")));
}

TEST(Pipes, AClosedPipeEndsQuietlyEvenIfItsSignalIsIgnored) {
    for (const std::string setup : {"", "trap '' PIPE; "}) {
        const Outcome outcome = run_shell(setup + "nimwalk nim table --to 1e8 --csv | head -n 2");
        EXPECT_EQ(outcome.output, "pile,outcome,grundy,take,leaves\n1,loss,1,1,0\n");
        EXPECT_EQ(outcome.errors, "");
    }
}

TEST(Pipes, AFullDiskIsAnError) {
    for (const std::string command :
         {"--help", "nim solve 5 --json", "nim table --to 1e5", "nim"}) {
        const Outcome outcome = run_shell("nimwalk " + command + " >/dev/full");
        EXPECT_EQ(outcome.status, 3) << command;
        EXPECT_EQ(outcome.errors, "nimwalk: Cannot write the output: No space left on device.\n");
    }
}

TEST(Memory, RunningOutInBigNumbersGivesOneMessage) {
    if (run_shell("ulimit -v 200000; nimwalk --version").status != 0) {
        GTEST_SKIP() << "A sanitized program cannot start under a limit on its address space.";
    }
    // Shared libraries decide how much a start needs, so the limit is the first that allows one.
    const Outcome outcome = run_shell(R"(
        for ((limit = 10000; limit < 200000; limit += 2000)); do
            (ulimit -v $limit; nimwalk --version) && break
        done &>/dev/null
        ulimit -v $((limit + 2000)); nimwalk walk solve --exact --length 3000000 --die d6)");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.errors, "nimwalk: There is not enough memory to finish this.\n");
}

TEST(Pipes, AnEndlessLineIsRefused) {
    const Outcome outcome = run_shell("nimwalk nim </dev/zero");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("longer than 1 MiB"));
}

void start_game_on(TerminalSession& terminal) {
    terminal.await("> ");
    terminal.type("c\n");
    terminal.await("player: ");
    terminal.type("Ann\n");
    terminal.await("max=3) ");
}

TEST(Terminal, DrawsThePileInColourAndCtrlCPrintsTheScores) {
    TerminalSession terminal("nim --pile 7 --first human");
    start_game_on(terminal);
    terminal.type("\x03");
    EXPECT_EQ(terminal.finish(), 130);
    EXPECT_THAT(terminal.screen(), HasSubstr("\x1b[36m●"));
    EXPECT_THAT(terminal.screen(), HasSubstr("\nPlayer Name: Ann, Number of Plays: 0, Score: 0\n"));
}

TEST(Terminal, ObeysNoColorAndSaysHowToRepeatTheGame) {
    TerminalSession terminal("nim --pile 7 --first human --seed 9", "NO_COLOR=1");
    start_game_on(terminal);
    terminal.type("\x04");
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_THAT(terminal.screen(), HasSubstr("player: Ann\n\nThis is a game"));
    EXPECT_THAT(terminal.screen(), HasSubstr("\n  ●●●○○ ○○\n"));
    EXPECT_THAT(terminal.screen(), HasSubstr("nimwalk nim --pile 7 --first human --seed 9\n"));
    EXPECT_THAT(terminal.screen(), Not(HasSubstr("\x1b")));
}

TEST(Terminal, WithNoArgumentsOffersTheTwoGames) {
    TerminalSession terminal("");
    terminal.await("N)im  W)alk\n> ");
    terminal.type("n\n");
    terminal.await("Welcome to the game of Nim!");
    terminal.type("\x04");
    EXPECT_EQ(terminal.finish(), 0);
}

TEST(Terminal, TheProgressLineIsWipedBeforeOutputThatComesThroughAPipe) {
    TerminalSession terminal("nim grade --games 1 -- sleep 2 | cat");
    terminal.finish();
    EXPECT_THAT(terminal.screen(), HasSubstr("(Ctrl-C stops)\x1b[K\x1b[KUNCLEAR"));
}

TEST(Terminal, ALongRunShowsProgressAndStopsOnCtrlC) {
    TerminalSession terminal("nim period --take 0.007 --to 1e7");
    terminal.await("Working out Grundy values: ");
    terminal.type("\x03");
    EXPECT_EQ(terminal.finish(), 130);
}

}  // namespace
}  // namespace nimwalk::testing
