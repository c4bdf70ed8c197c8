#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.hpp"
#include "marking/code/program.hpp"
#include "marking/code/workshop.hpp"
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
    EXPECT_EQ(java[0].run.back(), "a.b.Nim");
    EXPECT_THAT(Words(java[0].compile.end() - 3, java[0].compile.end()),
                ElementsAre(".classes", "src/Nim.java", "src/Pile.java"));
    EXPECT_EQ(java[2].main, "src/PileTest.java");

    const auto cpp = programs_of(
        {{"-a.cpp", "#include \"b.cpp\"\nint main() {}"}, {"b.cpp", ""}, {"c.cpp", ""}});
    EXPECT_THAT(Words(cpp.at(0).compile.end() - 2, cpp.at(0).compile.end()),
                ElementsAre("./-a.cpp", "c.cpp"));
    EXPECT_EQ(programs_of({{"a.py", "x = 1"}, {"b.py", "from a import x"}}).at(0).main, "b.py");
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
    EXPECT_THAT(rows_of(report), ElementsAre("al: pass 7", "bo: fail does-not-compile 4"));
    EXPECT_THAT(report["submissions"][1]["faults"][0]["example"],
                HasSubstr("MyDie.java:18: error"));
    EXPECT_NE(report["submissions"][1]["flag"], "");
}

TEST(Building, WhatThisMachineLacksIsNoFault) {
    const Desk desk;
    EXPECT_EQ(summary_of(desk.grade_one({{"w.c", "#include <conio.h>\nint main() {}"}}, walk_play)),
              "unclear ?");
    const Outcome outcome = run_shell("PATH=/nowhere " NIMWALK_BINARY_DIR "/nimwalk walk grade " +
                                      desk.add("A.java", "class A { void main() {} }"));
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.output, HasSubstr("javac is not installed"));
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
                                             "cy: fail wrong-bounce 19", "di: pass ?"));
    EXPECT_EQ(report["submissions"][2]["points"]["ending"]["award"], "blocked");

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
    EXPECT_FALSE(std::filesystem::exists(desk.at("class/al/runs")));
}

/// Tries to read and write a teacher's file, and to reach a port that the test itself has opened.
Words reach_under(referee::Confinement confinement) {
    const Desk teacher;
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(server, reinterpret_cast<sockaddr*>(&address), size), 0);
    listen(server, 1);
    getsockname(server, reinterpret_cast<sockaddr*>(&address), &size);
    const marking::Scratch scratch;
    const std::string script =
        "exec 2>/dev/null; pause && echo x >own && echo own; cat $0; echo x >>$0 && echo write; "
        "(exec 3<>/dev/tcp/127.0.0.1/$1) && echo port";
    const std::string output = marking::Workshop(scratch.path(), {}, confinement)
                                   .run({"bash", "-c", script, teacher.add("marks", "read\n"),
                                         std::to_string(ntohs(address.sin_port))},
                                        Progress::silent())
                                   .text;
    close(server);
    const auto lines = split(trim(output), '\n');
    Words reached(lines.begin(), lines.end());
    if (contents_of(teacher.at("marks")) == "read\n") {
        std::erase(reached, "write");
    }
    return reached;
}

TEST(Confinement, KeepsAProgramToItsOwnFolder) {
    using referee::Confinement;
    EXPECT_THAT(reach_under(Confinement::none), ElementsAre("own", "read", "write", "port"));
    if (referee::best_confinement() != Confinement::bubblewrap) {
        GTEST_SKIP() << "This system forbids bubblewrap.";
    }
    EXPECT_THAT(reach_under(Confinement::bubblewrap), ElementsAre("own"));
    try {
        EXPECT_THAT(reach_under(Confinement::landlock),
                    ::testing::AnyOf(ElementsAre("own"), ElementsAre("own", "port")));
    } catch (const referee::CannotStart&) {
        GTEST_SKIP() << "This system has no Landlock.";
    }
}

}  // namespace
}  // namespace nimwalk::testing
