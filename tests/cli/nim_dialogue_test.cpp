#include <gmock/gmock.h>

#include "cli/nim/dialogue.hpp"
#include "cli/program.hpp"
#include "support/running.hpp"
#include "support/scripted_chance.hpp"
#include "support/string_console.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

std::string play_sample(bool review) {
    // The Novice; then for each game the pile less 10, who starts, and each take less 1. A take
    // with no choice uses no draw.
    ScriptedChance chance({0, 67, 0, 26, 3, 0, 2, 83, 0, 44, 9, 0, 0});
    StringConsole console("C\nAlice\n25\n8\n5\n1\n1\nP\n24\n6\n3\n1\nQ\nE\n");
    nim::Solver solver{nim::Rules()};
    cli::Dialogue({.review = review}, solver, chance, console).run();
    EXPECT_TRUE(chance.is_used_up());
    return console.output();
}

std::string between_people(const std::string& flags, const std::string& answers) {
    const Outcome outcome = run("nim --first human " + flags, "H\nAnn\nBo\n" + answers);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.output;
}

TEST(NimDialogue, ReproducesTheSampleByteForByte) {
    EXPECT_EQ(play_sample(false), contents_of(sample_path("nim-two-games.txt")));
}

TEST(NimDialogue, TheReviewFindsAlicesFourSlips) {
    std::istringstream lines(play_sample(true));
    std::vector<std::string> slips;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("Review: Alice")) {
            slips.push_back(line.substr(line.find(" at ") + 4));
        }
    }
    EXPECT_THAT(slips, ::testing::ElementsAre("50, leaving 25. To keep it, take 19, leaving 31.",
                                              "21, leaving 13. To keep it, take 6, leaving 15.",
                                              "48, leaving 24. To keep it, take 17, leaving 31.",
                                              "14, leaving 8. To keep it, take 7, leaving 7."));
}

TEST(NimDialogue, ReviewsAndTheCommandThatRepeatsFitTheTerminal) {
    StringConsole console("H\nAnn\nBo\n2\n1\nQ\nE\n", {.output_is_terminal = true, .columns = 40});
    cli::run_program({"nim", "--first", "human", "--pile", "4", "--review", "--seed", "123456789"},
                     console);
    EXPECT_THAT(console.output(), HasSubstr("Review: Ann let a win go at 4, leaving\n2. To keep"));
    EXPECT_THAT(
        console.output(),
        EndsWith("again:\n  nimwalk nim --pile 4 --first human \\\n  --review --seed 123456789\n"));
}

TEST(NimDialogue, AWrongAnswerGetsOneLineAndTheSameQuestion) {
    const std::string question = "Ann, how many marbles do you take? (min=1, max=5) ";
    const std::vector<std::pair<std::string, std::string>> answers{
        {"0", "at least 1"},      {"-5", "at least 1"},
        {"999", "at most 5"},     {"2.5", "a whole number"},
        {"3x", "a whole number"}, {"abc", "a whole number"},
        {"", "a whole number"},   {std::string(40, '9'), "at most 5"}};
    for (const auto& [answer, cause] : answers) {
        EXPECT_THAT(between_people("--pile 10", answer + "\n 3 \r\n"),
                    HasSubstr(fmt::format("{0}{1}\nThe number of marbles must be {2}, not '{1}'.\n"
                                          "{0}3\nThere are 7 marbles left.\n",
                                          question, answer, cause)));
    }
}

TEST(NimDialogue, MenusTakeWordsInAnyCaseAndANewPlaySetStartsAtZero) {
    const Outcome outcome = run("nim --pile 2 --first human --computer smart",
                                "\uFEFFx\nHuman-Human\r\nAnn\nBo\n1\nPLAY\n1\nQ\nNew play "
                                "set\ncomputer\nAnn\n1\nq\nexit\n");
    EXPECT_THAT(outcome.output, HasSubstr("> x\n'x' is not on the menu; type H or C.\nH) Human"));
    EXPECT_THAT(outcome.output, HasSubstr("Player Name: Ann, Number of Plays: 2, Score: 2\n"));
    EXPECT_THAT(outcome.output,
                EndsWith("Player Name: Ann, Number of Plays: 1, Score: 1\n"
                         "P)lay again  Q)uit\n> q\nN)ew play set  E)xit\n> exit\n"));
}

TEST(NimDialogue, NamesAreCheckedAndNeverSteerTheTerminal) {
    const std::string longest = "李 " + std::string(62, 'x');
    const std::string output =
        run("nim", fmt::format("H\n\n\xff\n{0}x\n{0}\n{0}\nB\x1b[2J{{}}\n", longest)).output;
    EXPECT_THAT(output, HasSubstr("A name cannot be empty."));
    EXPECT_THAT(output, HasSubstr("A name must be UTF-8 text."));
    EXPECT_THAT(output, HasSubstr("at most 64 characters, not 65."));
    EXPECT_THAT(output, HasSubstr("choose another name."));
    EXPECT_THAT(output, HasSubstr("between " + longest + " and B\uFFFD[2J{}.\n"));
    EXPECT_THAT(output, Not(HasSubstr("\x1b")));
}

TEST(NimDialogue, QuitAndTheEndOfInputPrintTheScoresSoFar) {
    const std::string scores =
        "\nPlayer Name: Ann, Number of Plays: 1, Score: 1\n"
        "Player Name: Bo, Number of Plays: 1, Score: 0\n";
    EXPECT_THAT(between_people("--pile 2", "1\np\nQUIT\n"), EndsWith("QUIT" + scores));
    EXPECT_THAT(between_people("--pile 2", "1\np\n"), EndsWith("max=1) " + scores));
    EXPECT_EQ(run("nim").output,
              "Welcome to the game of Nim!\nH) Human-Human  C) Computer-Human\n> \n");
}

TEST(NimDialogue, UndoGoesBackToTheLastTurnOfAHuman) {
    EXPECT_THAT(between_people("--pile 20", "3\nundo\n"),
                HasSubstr("undo\nThe turn is taken back.\nThere are 20 marbles left.\nAnn, "));
    const std::string output =
        run("nim --pile 20 --computer smart --first computer", "c\nAnn\nundo\n2\nundo\n").output;
    EXPECT_THAT(output, HasSubstr("There is no move to undo yet."));
    EXPECT_THAT(output, HasSubstr("taken back.\nThere are 15 marbles left.\nAnn, "));
}

TEST(NimDialogue, HintsAreSecretUnlessAllowed) {
    EXPECT_THAT(between_people("--pile 20", "hint\n"), HasSubstr("hint\nHints are off;"));
    EXPECT_THAT(between_people("--pile 20 --hints", "hint\n5\nhint\n"),
                ::testing::AllOf(HasSubstr("To win, take 5.\n"), HasSubstr("No move wins")));
}

TEST(NimDialogue, HelpGivesTheRulesAndHowToRepeatTheGame) {
    EXPECT_THAT(between_people("--seed 42", "help\n"),
                ::testing::AllOf(HasSubstr("a pile of 10 to 100"), HasSubstr("--computer"),
                                 HasSubstr("nimwalk nim --first human --seed 42\n")));
}

TEST(NimDialogue, AsksForThePileAndTheSplitOnlyWhenThereIsAChoice) {
    EXPECT_THAT(between_people("--take kayles --pile 1,1,6", "2\n1\n2\n1\nundo\n3\n2\n1\n"),
                HasSubstr("There are 1, 0, 6 marbles left.\n"
                          "Bo, which pile do you choose? (min=1, max=3) 2\n"
                          "Pile 2 has no move left.\n"
                          "Bo, which pile do you choose? (min=1, max=3) 1\n"
                          "Bo, how many marbles do you take? (min=1, max=1) undo\n"
                          "Bo, which pile do you choose? (min=1, max=3) 3\n"
                          "Bo, how many marbles do you take? (min=1, max=2) 2\n"
                          "Bo, how many marbles do you split off? (min=0, max=2) 1\n"
                          "There are 1, 0, 1, 3 marbles left.\n"));
    EXPECT_THAT(between_people("--take grundy --pile 7", "3\n"),
                HasSubstr("split off? (min=1, max=3) 3\nThere are 3, 4 marbles left.\n"));
    EXPECT_THAT(between_people("--take 1,3,4 --pile 9", "2\n"),
                HasSubstr("(min=1, max=4; only 1, 3 or 4) 2\nYou may take 1, 3 or 4, not 2.\n"));
}

TEST(NimDialogue, AGameThatSmartCouldNotPlayIsRefusedBeforeItStarts) {
    EXPECT_THAT(refusal_of("nim --take 0.6 --computer smart"), HasSubstr("--last wins"));
    EXPECT_THAT(refusal_of("nim --take 0.6 --review"), HasSubstr("--last wins"));
    EXPECT_EQ(run("nim --take 0.6", "c\nAnn\n").status, 2);
    EXPECT_EQ(run("nim --take 0.6 --computer novice", "c\nAnn\n").status, 0);
}

TEST(NimDialogue, TeachesOnRequest) {
    const std::string output = between_people("--pile 4", "?\nRULES\nreview\n2\n1\nreview\n");
    EXPECT_THAT(output, HasSubstr("  undo    to take back a turn\n"));
    EXPECT_THAT(output, HasSubstr("RULES\nTwo players take turns, starting with a pile of 4."));
    EXPECT_THAT(output, HasSubstr("review\nA review comes after a game.\nAnn, "));
    EXPECT_THAT(output, HasSubstr("> review\nReview: Ann let a win go at 4, leaving 2."));
    EXPECT_THAT(run("nim", "H\nRules\n?\nBo\n").output, HasSubstr("between Rules and Bo."));
}

TEST(NimDialogue, QuitLeavesFromAMenu) {
    EXPECT_THAT(run("nim", "quit\nH\n").output, EndsWith("> quit\n"));
    EXPECT_THAT(between_people("--pile 2", "1\nquit\nN\n"), Not(HasSubstr("N)ew play set")));
    EXPECT_THAT(between_people("--pile 2", "1\nq\nquit\nN\n"), EndsWith("Score: 0\n"));
}

TEST(NimDialogue, PlaysTheNamedGames) {
    EXPECT_THAT(between_people("--take wythoff --pile 4,6", "3\n1\n"),
                HasSubstr("(min=1, max=3; 3 is both) 3\nAnn, how many marbles do you take? (min=1, "
                          "max=4) 1\nThere are 3, 5 marbles left.\n"));
    EXPECT_THAT(between_people("--take fibonacci --pile 20", "3\nundo\n2\n"),
                ::testing::AllOf(HasSubstr("max=6) undo\n"), HasSubstr("max=19) 2\n"),
                                 HasSubstr("max=4) ")));
    EXPECT_THAT(
        run("nim --take wythoff --pile 4,6 --computer smart --first computer", "c\nAnn\n").output,
        HasSubstr("Smart Computer takes 1 marbles from both piles.\n"));
}

}  // namespace
}  // namespace nimwalk::testing
