#include "marking/code/recipe.hpp"
#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

constexpr const char* walk_play =
    "format = 1\n[rules]\ngames = 12\n[points]\nbuilds = 1\nsteps = 2\nbounce = 4\nending = "
    "8\nround-count = 16\n";

std::vector<marking::Program> programs_of(const Files& files) {
    std::vector<marking::Source> sources;
    for (const auto& [name, text] : files) {
        sources.push_back(marking::Source::of(name, text));
    }
    return marking::programs_in(sources, "");
}

TEST(Programs, TheLargestMainComesFirstWithOnlyWhatItNeeds) {
    const auto java = programs_of(
        {{"src/Nim.java",
          "package a.b; class Aid {} public class Nim { void main(String[] a) { new Pile(); } }"},
         {"src/Pile.java", "class Pile { /* main() */ }"},
         {"old/Pile.java", "class Pile {}"},
         {"src/Try.java", "class Try { void main() {} }"},
         {"src/PileTest.java", "class PileTest { void main() { new Nim(); } }"}});
    ASSERT_EQ(java.size(), 3U);
    EXPECT_THAT(java[0].files, ElementsAre("src/Nim.java", "src/Pile.java"));
    EXPECT_EQ(java[2].main, "src/PileTest.java");

    const auto cpp = programs_of(
        {{"-a.cpp", "#include \"b.cpp\"\nint main() {}"}, {"b.cpp", ""}, {"c.cpp", ""}});
    const Words compile = marking::recipe_for(cpp.at(0), {}, false).compile;
    EXPECT_THAT(Words(compile.end() - 2, compile.end()), ElementsAre("./-a.cpp", "c.cpp"));
    EXPECT_EQ(programs_of({{"a.py", "x = 1"}, {"b.py", "from a import x"}}).at(0).main, "b.py");
}

TEST(Programs, JavaKnowsAMainByItsClassOrElseByItsFile) {
    const auto name_in = [](const char* text) {
        return marking::main_class_of(marking::Source::of("src/Walk.java", text));
    };
    EXPECT_EQ(name_in("package a.b; class Aid {} class Nim { void main(String[] a) {} }"),
              "a.b.Nim");
    EXPECT_EQ(name_in("class Nim { static class Start { void main() {} } }"), "Nim$Start");
    EXPECT_EQ(name_in("record Die(int max) {} void main() {}"), "Walk");
}

TEST(Programs, TheAssignmentsClassesDecideWhichIsTheAnswer) {
    const std::vector sources{
        marking::Source::of(
            "Sample.java", "class Sample { void main() { int a, b, c, d, e, f, g, h, i, j, k; } }"),
        marking::Source::of("Start.java", "class Start { void main() { new Die(); } }"),
        marking::Source::of("Die.java", "class Die {}")};
    EXPECT_EQ(marking::programs_in(sources, "").front().main, "Sample.java");
    const auto answers = marking::programs_in(sources, "", {"Die"});
    ASSERT_EQ(answers.size(), 1U);
    EXPECT_EQ(answers.front().main, "Start.java");
}

TEST(Programs, OneFileBringsOnlyTheNeighboursThatItUses) {
    const Desk desk;
    for (const auto& [name, text] : Files{{"nim.py", "from pile import Pile\ngame = 1"},
                                          {"pile.py", "import chance"},
                                          {"chance.py", ""},
                                          {"game.py", "import nim"},
                                          {"Nim.java", "class Nim { Pile pile; } // Old"},
                                          {"Pile.java", "class Pile {}"},
                                          {"Old.java", "class Old { Nim nim; }"},
                                          {"nim.c", "#include \"pile.h\"\nint main() {}"},
                                          {"pile.h", ""},
                                          {"take.c", "#include \"pile.h\""},
                                          {"try.c", "#include \"pile.h\"\nint main() {}"},
                                          {"sort.c", ""}}) {
        desk.add(name, text);
    }
    const auto used_by = [&desk](const char* name) {
        Words names;
        for (const marking::Path& file : marking::files_used_by(desk.at(name))) {
            names.push_back(file.filename());
        }
        return names;
    };
    EXPECT_THAT(used_by("nim.py"), ElementsAre("nim.py", "pile.py", "chance.py"));
    EXPECT_THAT(used_by("Nim.java"), ElementsAre("Nim.java", "Pile.java"));
    EXPECT_THAT(used_by("nim.c"), ElementsAre("nim.c", "pile.h", "take.c"));

    desk.add("other.py", "class A: pass\nclass B: pass\n");
    EXPECT_EQ(summary_of(desk.grade({desk.at("nim.py")},
                                    "format = 1\nrun = false\n[points]\none-class-a-file = 1")),
              "pass 1");
}

TEST(Building, CThatIsNoCpp) {
    const Files walk{
        {"die.h", "int roll(void);"},
        {"die.c", "#include <stdlib.h>\nint roll(void) { int new = rand() % 3; return new + 1; }"},
        {"walk.c", R"c(#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include "die.h"
int main(void) {
    int cell = 1, rounds = 0;
    for (; cell != 10; ++rounds) {
        int by = roll();
        cell = fmin(cell + by, 20 - cell - by);
        printf("You rolled %d and are on cell %d.\n", by, cell);
    }
    printf("The game ends after %d rounds.\n", rounds + 1);
})c"}};
    const auto report = Desk().grade_one(walk, walk_play);
    EXPECT_EQ(report["checks"]["builds"]["result"], "held");
    EXPECT_EQ(report["checks"]["steps"]["result"], "held");
    EXPECT_THAT(summary_of(report), HasSubstr("wrong-round-count"));
}

TEST(Building, AJavaProjectAsAnEditorLeavesIt) {
    Files project{{"w/bin/Old.class", "\xCA\xFE"}, {"w/src/module-info.java", "module w {}"}};
    for (const auto& [name, text] : right_walk()) {
        project["w/src/lab/" + name] = "package lab; // Caf\xE9\r\n" + text;
    }
    const auto report = Desk().grade_class(
        gathered({{"al/", project},
                  {"bo/", planted(right_walk(), "MyDie.java", "min + 1;", "min + 1")}}),
        "format = 1\n[rules]\ngames = 3\n[points]\nbuilds = 1\nsteps = 2\none-class-a-file = 4");
    EXPECT_THAT(rows_of(report), ElementsAre("al: pass 7", "bo: fail does-not-compile ?"));
    EXPECT_THAT(report["submissions"][1]["faults"][0]["example"],
                HasSubstr("MyDie.java:18: error"));
    EXPECT_NE(report["submissions"][1]["flag"], "");
}

TEST(Building, WorkThatDoesNotCompileNamesTheCompilerAndItsVersion) {
    for (const auto& [file, compiler] :
         Files{{"w.c", "gcc"}, {"w.py", "Python"}, {"W.java", "javac"}}) {
        const auto report = Desk().grade_one({{file, "void main() { ? }"}}, walk_play);
        EXPECT_THAT(report["faults"][0]["message"].get<std::string>(),
                    ::testing::ContainsRegex("not compile with " + compiler + " .*[0-9]"));
    }
}

TEST(Building, WorkThatDoesNotCompileCostsWhatTheAssignmentSays) {
    EXPECT_EQ(summary_of(Desk().grade_one(
                  {{"w.py", "def ("}}, std::string(walk_play) + "[costs]\ndoes-not-compile = 9")),
              "fail does-not-compile 22");
}

TEST(Building, AToolThatThisMachineLacksIsNoFault) {
    const Desk desk;
    const Outcome outcome = run_shell("PATH=/nowhere " NIMWALK_BINARY_DIR "/nimwalk walk grade " +
                                      desk.add("A.java", "class A { void main() {} }"));
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.output, HasSubstr("java is not installed"));
}

TEST(Marks, EachCheckSaysWhatItEarnedAndWhy) {
    const auto with = [](const char* right, const char* wrong) {
        return planted(python_walk(), "walk.py", right, wrong);
    };
    const Files uncounted = with("print(\"The game", "# ");
    const auto report = Desk().grade_class(
        gathered({{"al/", python_walk()},
                  {"bo/", with("1, 0", "1, 1")},
                  {"cy/",
                   with("min(cell + roll, 20 - cell - roll)", "cell + roll * (cell + roll <= 10)")},
                  {"di/", uncounted}}),
        walk_play);
    EXPECT_THAT(rows_of(report), ElementsAre("al: pass 31", "bo: fail wrong-round-count 15",
                                             "cy: fail wrong-bounce 27", "di: pass ?"));
    EXPECT_EQ(report["submissions"][2]["points"]["ending"]["award"], "earned");

    const auto excused = Desk().grade_one(
        uncounted, std::string("if-shown = 'round-count'\n") + walk_play, {"--points", "62"});
    EXPECT_EQ(summary_of(excused), "pass 62");
    EXPECT_EQ(excused["points"]["round-count"]["award"], "excused");
}

TEST(Marks, AStoppedRunGoesOnAndOnlyChangedWorkIsPlayedAgain) {
    const Desk desk;
    desk.add("class/al/walk.py", python_walk()["walk.py"]);
    desk.add("class/bo/walk.py", planted(python_walk(), "walk.py", "1, 0", "1, 1")["walk.py"]);
    const auto grade = [&desk] {
        return run_words(
            {"walk", "grade", "--games", "4", "--each", desk.at("class"), "--out", desk.at("out")});
    };
    const Outcome first = grade();
    const std::string page = contents_of(desk.at("out/index.html"));
    EXPECT_THAT(first.errors, Not(HasSubstr("earlier")));
    EXPECT_THAT(grade().errors, HasSubstr("already played 2 submissions"));
    EXPECT_EQ(contents_of(desk.at("out/index.html")), page);
    desk.add("class/bo/walk.py", python_walk()["walk.py"]);
    const Outcome last = grade();
    EXPECT_THAT(last.errors, HasSubstr("already played 1 submission."));
    EXPECT_THAT(last.output, HasSubstr("2 passed"));
}

TEST(Marks, AreTheSameWhenRecalled) {
    const Desk desk;
    const Files stays = planted(python_walk(), "walk.py", "min(cell + roll, 20 - cell - roll)",
                                "cell + roll * (cell + roll <= 10)");
    for (int run = 0; run < 2; ++run) {
        EXPECT_THAT(rows_of(desk.grade_class(gathered({{"cy/", stays}}), walk_play,
                                             {"--out", desk.at("out")})),
                    ElementsAre("cy: fail wrong-bounce 27"));
    }
}

TEST(Marks, AFaultIsNotSaidToShowInGamesThatWereNeverPlayed) {
    const Desk desk;
    const std::string text =
        run_words({"walk", "grade", "--games", "2", desk.add("walk.py", "1 / 0")}).output;
    EXPECT_THAT(text, HasSubstr("FAIL: 1 fault.\n"));
    EXPECT_THAT(text, HasSubstr("crash, seen 2 times"));
}

}  // namespace
}  // namespace nimwalk::testing
