// The built-in walk: one mistake costs one check's points, and a right program loses nothing.
#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

constexpr const char* die_file = "MyDie.java";
constexpr const char* game_file = "RandomWalkGame.java";

nlohmann::json handout_report(const Files& files) {
    const Desk desk;
    return nlohmann::json::parse(
        run_words({"walk", "grade", "--json", "--games", "200", "--assignment", "handout",
                   desk.add("work.zip", zipped(files))})
            .output);
}

Files with_face(const std::string& face) {
    return planted(right_walk(), die_file, "min + rnd.nextInt(faces) - 1", face);
}

Files with_move(const std::string& move) {
    return planted(right_walk(), game_file, "int direction = 1;",
                   move + " distance = 0; int direction = 1;");
}

/// Returns the summary, and expects advice with each fault.
std::string marked(const Files& files) {
    const auto report = handout_report(files);
    for (const auto& fault : report["faults"]) {
        EXPECT_NE(fault["cause"], "") << fault;
    }
    return summary_of(report);
}

TEST(WalkHandout, TriesOtherDice) {
    for (const char* face : {"rnd.nextInt(max)", "min + rnd.nextInt(max) - 1", "rnd.nextInt(3)"}) {
        EXPECT_EQ(marked(with_face(face)), "fail roll-out-of-range 90") << face;
    }
}

TEST(WalkHandout, TriesOtherLengths) {
    EXPECT_EQ(marked(planted(right_walk(), game_file, "this.length = length", "this.length = 10")),
              "fail wrong-map 90");
    EXPECT_EQ(marked(with_move(
                  "playerPos += distance; if (playerPos > length) playerPos = 20 - playerPos;")),
              "fail wrong-bounce 85");
}

TEST(WalkHandout, SeesThatTheDieIsUsed) {
    EXPECT_EQ(
        marked(planted(right_walk(), game_file, "die.roll()", "1 + (int) (Math.random() * 3)")),
        "fail roll-out-of-range 90");
}

TEST(WalkHandout, AWrongStepIsNamedAndTheTeacherIsAskedOnlyWhatItHides) {
    const auto report =
        handout_report(with_move("playerPos = Math.min(length, playerPos + die.roll());"));
    EXPECT_EQ(summary_of(report), "fail wrong-step ?");
    EXPECT_THAT(report["doubts"], ::testing::IsEmpty());
}

TEST(WalkHandout, AFairDieIsNotBlamedForGamesThatEndWrongly) {
    const Files bounces = with_move(
        "playerPos += distance; if (playerPos > length) playerPos = 2 * length - playerPos;");
    const auto report =
        handout_report(planted(bounces, game_file, "this.length = length", "this.length = 0"));
    EXPECT_NE(report["checks"]["die-fair"]["result"], "broken");
}

TEST(WalkHandout, OneRoundMayBeSingular) {
    EXPECT_EQ(marked(planted(right_walk(), game_file, R"(" rounds.")",
                             R"((rounds == 1 ? " round." : " rounds."))")),
              "pass 100");
}

TEST(WalkHandout, DoesNotAskForACountThatACrashCutOff) {
    const auto report = handout_report(
        planted(right_walk(), game_file, "rounds++;", "rounds++; (new int[length])[playerPos]++;"));
    EXPECT_EQ(report["checks"]["round-count"]["hidden_by"], "crash");
}

TEST(WalkHandout, JudgesTheAnswerAndNotASampleBesideIt) {
    Files files = with_move("if (playerPos + distance <= length) playerPos += distance;");
    files["sample.py"] = python_walk()["walk.py"] + std::string(9000, '\n');
    EXPECT_EQ(marked(files), "fail wrong-bounce 85");
}

TEST(WalkHandout, SuppliesTheGivenClassesAndAllowsFaceValue) {
    Files files = planted(right_walk(), die_file, "rnd;", "rnd; private int faceValue;");
    files.erase("MyRandom.java");
    files.erase("RandomWalkGameDriver.java");
    EXPECT_EQ(marked(files), "pass 100");
}

TEST(WalkHandout, AFaultOfATrialReplaysWithNothingButItsCode) {
    Files files = with_face("rnd.nextInt(max)");
    files.erase("MyRandom.java");
    const Desk desk;
    const Outcome replay =
        run_words({"walk", "replay", handout_report(files)["faults"][0]["replay"],
                   desk.add("work.zip", zipped(files))});
    EXPECT_THAT(replay.output, HasSubstr("[1, 2, 3, 4, 5, 6]"));
    EXPECT_THAT(replay.errors, HasSubstr("as it was graded"));
}

std::string nim_marked(const Files& files) {
    const Desk desk;
    return summary_of(
        nlohmann::json::parse(run_words({"nim", "grade", "--json", "--assignment", "handout",
                                         "--games", "300", desk.add("work.zip", zipped(files))})
                                  .output));
}

TEST(NimMarks, TheSamePlayerMustNotAlwaysStart) {
    EXPECT_EQ(nim_marked(planted(model("nim/cpp"), "PlaySet.hpp", "chance_.flipCoin()", "true")),
              "fail missing-feature 97");
}

TEST(NimMarks, TheNoviceMustSometimesTakeTheMost) {
    EXPECT_EQ(nim_marked(planted(model("nim/cpp"), "NoviceComputer.hpp", "pile.largestMove()",
                                 "pile.largestMove() - (pile.largestMove() > 1)")),
              "fail novice-not-random 95");
}

/// Receives Python that chooses the computer before a game, and Python for the human's limit.
nlohmann::json checks_of_nim(const std::string& redraw, const std::string& most) {
    const std::string program = R"(import random
smart = random.random() < 0.5
while True:
    )" + redraw + R"(
    print("You play the", "Smart" if smart else "Novice", "Computer.")
    pile, human = random.randint(10, 100), random.random() < 0.5
    while pile > 1:
        print("There are", pile, "marbles left.")
        best = pile + 1 - 2 ** (pile.bit_length() - 1)
        take = best if smart and best <= pile // 2 else random.randint(1, pile // 2)
        if human:
            take, most = 0, )" + most +
                                R"(
            while not 1 <= take <= most:
                take = int(input(f"How many do you take? (min=1, max={most}) "))
        else:
            print("The computer takes", take)
        pile, human = pile - take, not human
    print("The computer wins." if human else "You win.")
    if input("Play again? (y/n) ") != "y":
        break
)";
    const Desk desk;
    return nlohmann::json::parse(run_words({"nim", "grade", "--json", "--require", "coins",
                                            "--games", "100", desk.add("nim.py", program)})
                                     .output)["checks"];
}

TEST(NimMarks, TheComputerIsChosenOnceForASet) {
    EXPECT_EQ(checks_of_nim("pass", "pile // 2")["coins"]["result"], "held");
    EXPECT_EQ(checks_of_nim("smart = random.random() < 0.5", "pile // 2")["coins"]["result"],
              "broken");
}

TEST(NimMarks, AWrongLimitThatIsStatedAndEnforcedCostsOnce) {
    const auto checks = checks_of_nim("pass", "(pile + 1) // 2");
    EXPECT_EQ(checks["illegal-moves"]["result"], "broken");
    EXPECT_EQ(checks["prompts"]["result"], "untested");
}

TEST(Pack, ItsGivenFilesMustStayAndItsFaultsReplayWithIt) {
    const Desk desk;
    const std::string assignment = desk.at("pack/assignment.toml");
    run_words({"walk", "assignment", "handout", "--out", desk.at("pack")});
    const Files work =
        planted(with_face("rnd.nextInt(max)"), "MyRandom.java", "is given", "is mine");
    run_words({"walk", "grade", "--assignment", assignment, "--out", desk.at("out"), "--each",
               desk.add("class.zip", zipped(gathered({{"Al/", work}})))});
    const std::string feedback = desk.read("out/feedback/Al.txt");
    EXPECT_THAT(feedback, HasSubstr("differs from the file that was given"));
    EXPECT_THAT(feedback, HasSubstr(" starter --assignment assignment.toml\n"));
}

TEST(Pack, ItsStarterCompilesAndEarnsOnlyWhatIsGiven) {
    const Desk desk;
    run_words({"walk", "assignment", "handout", "--out", desk.at("pack")});
    const auto report =
        nlohmann::json::parse(run_words({"walk", "grade", "--json", desk.at("pack/starter"),
                                         "--assignment", desk.at("pack/assignment.toml")})
                                  .output);
    EXPECT_EQ(report["checks"]["builds"]["result"], "held");
    EXPECT_EQ(summary_of(report), "fail wrong-wording wrong-visibility 20");
}

TEST(Pack, IsForTheLengthAndDieThatAreAskedFor) {
    const Desk desk;
    const Words write{"walk",     "assignment", "handout", "--out", desk.at("pack"),
                      "--length", "20",         "--die",   "2..9"};
    run_words(write);
    EXPECT_THAT(desk.read("pack/task.md"),
                HasSubstr("a path of 20 cells, and has a die with faces 2 to 9"));
    Files work = planted(
        with_move(
            "playerPos += distance; if (playerPos > length) playerPos = 2 * length - playerPos;"),
        game_file, "MyDie(1, 3)", "MyDie(2, 9)");
    work.erase("RandomWalkGameDriver.java");
    EXPECT_THAT(run_words({"walk", "grade", desk.add("work.zip", zipped(work)), "--assignment",
                           desk.at("pack/assignment.toml")})
                    .output,
                HasSubstr("Mark: 100 of 100."));

    desk.add("pack/task.md", "Mine.");
    EXPECT_THAT(run_words(write).errors, HasSubstr("is there already"));
    EXPECT_EQ(desk.read("pack/task.md"), "Mine.");
}

TEST(Trial, ATeachersOwnIsACheckWithPoints) {
    const std::string task = R"(format = 1
[rules]
games = 5
[points]
steps = 1
faces = 2
[[trial]]
name = "faces"
files = ["try.py"]
[sources]
"try.py" = """
from die import roll
if {roll(6) for _ in range(200)} != set(range(1, 7)): print("FAIL: Not six faces.")
"""
)";
    Files files = planted(python_walk(), "walk.py", "random.randint(1, 3)", "die.roll(3)");
    files = planted(files, "walk.py", "import random", "import die");
    files["die.py"] = "import random\ndef roll(faces): return random.randint(1, faces)";
    EXPECT_EQ(summary_of(Desk().grade_one(files, task)), "pass 3");
    const auto report = Desk().grade_one(planted(files, "die.py", "1, faces", "1, 3"), task);
    EXPECT_EQ(report["mark"], 1);
    EXPECT_THAT(report["faults"][0]["message"], HasSubstr("Not six faces."));
}

}  // namespace
}  // namespace nimwalk::testing
