// The referee supplies the chance of what it builds, so a grading repeats and a fault replays.
#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

/// Receives the class's own members, what it does first, and its roll.
Files java_walk(const std::string& members, const std::string& start, const std::string& roll) {
    return {{"Walk.java",
             "import java.util.*;\npublic class Walk {\n" + members +
                 "\npublic static void main(String[] words) throws Exception {\n" + start +
                 "\nint cell = 1, rounds = 0;\nwhile (cell != 10) {\nint roll = " + roll + R"(;
cell = Math.min(cell + roll, 20 - cell - roll);
System.out.println("You rolled " + roll + " and are on cell " + cell + ".");
rounds++;
}
System.out.println("The game ends after " + rounds + " rounds.");
System.in.close();
System.exit(0);
}})"}};
}

Files c_walk(const std::string& start, const std::string& roll) {
    return {{"walk.cpp",
             "#include <cstdio>\n#include <cstdlib>\n#include <ctime>\n#include <random>\n"
             "int main() {\n" +
                 start +
                 "\nint cell = 1, rounds = 0;\n"
                 "for (; cell != 10 && rounds < 500; ++rounds) {\nint roll = " +
                 roll + R"(;
cell = std::min(cell + roll, 20 - cell - roll);
printf("You rolled %d and are on cell %d.\n", roll, cell);
}
printf("The game ends after %d rounds.\n", rounds);
})"}};
}

Files python_rolling(const std::string& start, const std::string& roll) {
    return planted(planted(python_walk(), "walk.py", "random.randint(1, 3)", roll), "walk.py",
                   "import random", "import random, secrets, time\n" + start);
}

std::string report_on(const Files& files, const Words& flags = {},
                      const std::string& game = "walk") {
    const Desk desk;
    return run_words(
               cli::joined({game, "grade", "--json", desk.add("work.zip", zipped(files))}, flags))
        .output;
}

std::string verdict_on(const Files& files, const Words& flags = {"--games", "200"}) {
    return summary_of(nlohmann::json::parse(report_on(files, flags)));
}

void expect_to_repeat_and_replay(const Files& rolls_a_four) {
    const std::string report = report_on(rolls_a_four);
    EXPECT_EQ(report_on(rolls_a_four), report);
    const auto fault = nlohmann::json::parse(report)["faults"][0];
    EXPECT_NE(
        nlohmann::json::parse(report_on(rolls_a_four, {"--seed", "1"}))["faults"][0]["replay"],
        fault["replay"]);
    ASSERT_EQ(fault["kind"], "roll-out-of-range");

    const Desk desk;
    const Outcome replay =
        run_words({"walk", "replay", fault["replay"], desk.add("work.zip", zipped(rolls_a_four))});
    EXPECT_THAT(replay.output, ::testing::StartsWith(fault["example"].get<std::string>()));
    EXPECT_THAT(replay.errors, HasSubstr("as it was graded"));
}

TEST(Chance, RepeatsInJava) {
    expect_to_repeat_and_replay(java_walk(
        "", "Thread.sleep(60000);", "Math.random() < 0.01 ? 4 : new Random().nextInt(3) + 1"));
}

TEST(Chance, RepeatsInPython) {
    expect_to_repeat_and_replay(python_rolling(
        "time.sleep(60)", "4 if secrets.randbelow(100) == 0 else random.randint(1, 3)"));
}

TEST(Chance, RepeatsInCpp) {
    expect_to_repeat_and_replay(
        c_walk("srand(time(0)); std::mt19937 engine(std::random_device{}());",
               "engine() % 100 == 0 ? 4 : rand() % 3 + 1"));
}

TEST(Chance, AConstantSeedIsVariedAndTheReportSaysSo) {
    const Files right = java_walk("static Random die = new Random(42);", "", "die.nextInt(3) + 1");
    const auto report = nlohmann::json::parse(report_on(right));
    EXPECT_EQ(summary_of(report), "pass");
    EXPECT_THAT(report["notes"][0], HasSubstr("varied the seed"));
    EXPECT_EQ(verdict_on(planted(right, "Walk.java", "nextInt(3)", "nextInt(2)")),
              "fail unfair-die");
    EXPECT_EQ(verdict_on(python_rolling("random.seed(42)", "random.randint(1, 3)")), "pass");
}

TEST(Chance, SeedingBeforeEveryDrawStillShows) {
    EXPECT_THAT(verdict_on(c_walk("", "(srand(time(0)), rand() % 3 + 1)")),
                HasSubstr("unfair-die"));
}

TEST(Chance, ThatIsNotOursIsNoticedAndReported) {
    const auto report =
        nlohmann::json::parse(report_on(c_walk(R"(FILE* noise = fopen("/dev/urandom", "rb");)",
                                               "(fgetc(noise) * 256 + fgetc(noise)) % 3 + 1")));
    EXPECT_EQ(summary_of(report), "pass");
    EXPECT_EQ(report["games"], 100);
    EXPECT_THAT(report["notes"].dump(), HasSubstr("cannot be repeated"));
}

TEST(SharedJvm, EachRunHasFreshStaticsAndInput) {
    EXPECT_EQ(verdict_on(java_walk(
                  "static int runs;",
                  "System.out.print(\"Press Enter to start: \"); new Scanner(System.in).nextLine();"
                  "System.out.print(\"What is your name? \"); new Scanner(System.in).nextLine();",
                  "new Random().nextInt(3) + 1 + (rounds == 0 ? runs++ : 0)")),
              "pass crash-on-eof");
}

/// Each runaway ends by itself, whatever the guards do.
TEST(SharedJvm, ARunawayIsChargedAndSpoilsNoOtherRun) {
    const Files faults{
        {"for (long i = 0, x = 1; i < 9000000000L; i++) { x = x * 31 + i; sink = x; }",
         "fail hang"},
        {"dive(1000000);", "fail crash"},
        {"sink = new long[60000000].length;", "fail crash"}};
    for (const auto& [runaway, verdict] : faults) {
        const auto report = nlohmann::json::parse(report_on(
            java_walk("static volatile long sink; static int dive(int n) { return n == 0 ? 0 : "
                      "dive(n - 1) + 1; }",
                      "if (Math.random() < 0.05) {" + runaway + "}", "new Random().nextInt(3) + 1"),
            {"--games", "60", "--timeout", "1"}));
        EXPECT_EQ(summary_of(report), verdict) << runaway;
        EXPECT_EQ(report["checks"]["steps"]["result"], "held") << runaway;
    }
}

TEST(Chance, ARareFaultOfNimIsFoundByDefault) {
    const Files lax = planted(model("nim/cpp"), "Pile.hpp", "!allows(marbles)", "false");
    const Files rare =
        planted(lax, "NoviceComputer.hpp", "return chance_",
                "return pile.getSize() == 23 && chance_.between(1, 7) == 1 ? 12 : chance_");
    EXPECT_EQ(summary_of(nlohmann::json::parse(report_on(rare, {}, "nim"))),
              "fail illegal-computer-move");
    Files short_range =
        planted(model("nim/cpp"), "PlaySet.hpp", "largestPile = 100", "largestPile = 99");
    short_range =
        planted(short_range, "Chance.hpp", "std::random_device{}()", "unsigned(time(nullptr))");
    EXPECT_EQ(summary_of(nlohmann::json::parse(report_on(short_range, {}, "nim"))),
              "fail start-out-of-range");
}

}  // namespace
}  // namespace nimwalk::testing
