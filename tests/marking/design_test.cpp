#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

std::string design_of(const Files& files, const std::string& assignment = walk_design) {
    return summary_of(Desk().grade_one(files, assignment));
}

std::string die_with(const std::string& right, const std::string& wrong) {
    return design_of(planted(right_walk(), "MyDie.java", right, wrong));
}

TEST(ClassDesign, FindsEachPlantedFaultInJava) {
    EXPECT_EQ(design_of(planted(planted(right_walk(), "MyDie.java", "class MyDie", "class Die"),
                                "MyDie.java", "MyDie(", "Die(")),
              "fail missing-class 6");
    EXPECT_EQ(die_with("MyRandom rnd;", "MyRandom random;"), "fail missing-member extra-member 5");
    EXPECT_EQ(die_with("rnd;", "rnd; private int last;"), "fail extra-member 5");
    EXPECT_EQ(die_with("rnd;", "rnd;\n private void help() {}"), "fail extra-member 5");
    EXPECT_EQ(die_with("rnd;", "rnd; int last;"), "fail extra-member 5");
    EXPECT_EQ(die_with("public int roll", "int roll"), "fail wrong-visibility 3");
    EXPECT_EQ(die_with("private int gen", "public int gen"), "fail wrong-visibility 3");
    EXPECT_EQ(die_with("rnd;", "rnd;\n public static final int SIDES = 3; // int last;"), "pass 7");
}

TEST(ClassDesign, MoreMethodsMayBeForbiddenWithNoMemberNamed) {
    EXPECT_EQ(
        design_of(right_walk(), "format = 1\nrun = false\n[classes.MyDie]\nmore-methods = false"),
        "fail extra-member");
}

TEST(ClassDesign, ReadsCpp) {
    const Files walk = model("random_walk/cpp");
    EXPECT_EQ(design_of(walk), "pass 7");
    EXPECT_EQ(design_of(planted(walk, "MyDie.hpp", "int min;", "int min_;")), "pass 7");
    EXPECT_EQ(design_of(planted(walk, "MyDie.hpp", "private:", "")), "fail wrong-visibility 3");
    EXPECT_EQ(design_of(planted(walk, "MyDie.hpp", "int min;", "int min, last;")),
              "fail extra-member 5");
}

TEST(ClassDesign, GivenFilesMayChangeInWhiteSpaceAlone) {
    const std::string task = "format = 1\nrun = false\ngiven = '" NIMWALK_SOURCE_DIR
                             "/src/marking/assignment/walk-handout/MyRandom.java'";
    EXPECT_EQ(design_of(planted(right_walk(), "MyRandom.java", "(max) + 1", "( max )\r\n+1"), task),
              "pass");
    EXPECT_EQ(design_of(planted(right_walk(), "MyRandom.java", " + 1", ""), task),
              "fail given-file-changed");
}

TEST(ClassDesign, WhatTheStarterDeclaresIsNeverExtra) {
    const Files work = planted(right_walk(), "MyDie.java", "rnd;", "rnd; private int last;");
    const Desk desk;
    desk.add("starter/MyDie.java", "class MyDie { int last; int roll() { int other; } }");
    const std::string task = std::string("starter = 'starter'\n") + walk_design;
    EXPECT_EQ(summary_of(desk.grade_one(work, task)), "pass 7");
    EXPECT_EQ(summary_of(desk.grade_one(planted(work, "MyDie.java", "last", "other"), task)),
              "fail extra-member 5");
}

constexpr const char* form_of_a_design = R"(format = 1
run = false
[points]
one-class-a-file = 2
typed-properties = 4
property-comments = 8
typed-methods = 16
comments = 32
)";

std::string pile_with(const std::string& body) {
    return design_of({{"Pile.java", "class Pile {\n" + body + "\n}\n"}}, form_of_a_design);
}

TEST(ClassDesign, ASkeletonNeedNotCompile) {
    const std::string size = "int size; // From 1 to 100.\n";
    const std::string take = "/** Takes some. */\nint take(int n) {}\n";
    EXPECT_EQ(pile_with("Marbles size;\n" + take), "pass 62");
    EXPECT_EQ(pile_with(size + "int take(int n);\n// Takes some."), "pass 62");
    EXPECT_EQ(pile_with(size + "int take(int n) { f(\"// Takes some\"); }"),
              "fail method-not-explained 30");
    EXPECT_EQ(pile_with("int size;\n" + take), "fail property-not-explained 54");
    EXPECT_EQ(pile_with("/** 0..5 */ int size;\n" + take), "pass 62");
    EXPECT_EQ(pile_with("// Properties:\nint size;\n" + take), "fail property-not-explained 54");
    EXPECT_EQ(pile_with("private size;\n" + take), "fail missing-member 58");
    EXPECT_EQ(pile_with(size + "/** Takes some. */\ntake(int n) {}"), "fail missing-member 46");
    EXPECT_EQ(pile_with(size + take + "}\nclass Game {"), "fail classes-share-a-file 60");
    EXPECT_EQ(design_of({{"Pile.h", "class Pile {\n int size; // 1 to 100\n int take(int n);\n};"},
                         {"Pile.cpp", "// Takes some.\nint Pile::take(int n) {}"}},
                        form_of_a_design),
              "pass 62");
}

TEST(ClassDesign, AMissingCommentCostsItsShare) {
    EXPECT_EQ(pile_with("Marbles size;\n// One.\nvoid a() {}\n// Two.\nvoid b() {}\n// "
                        "Three.\nvoid c() {}\nvoid d() {}"),
              "fail method-not-explained 54");
}

TEST(ClassDesign, ReadsModernJava) {
    const auto report = Desk().grade_one({{"Player.java", R"(sealed class Player permits Human {
    int plays, score; // From 0 up.
    /** Chooses a move. */
    @SuppressWarnings({"unused", "all"})
    int move(Move last) { return 1; }
    record Move(Player by) {}
})"},
                                          {"Human.java", "final class Human extends Player {}"}},
                                         form_of_a_design);
    EXPECT_EQ(summary_of(report), "pass 62");
    EXPECT_EQ(report["classes"][1]["members"],
              nlohmann::json({"int plays", "int score", "int move(Move last)"}));
}

TEST(ClassDesign, HasNoMarkUntilTheTeacherHasJudgedIt) {
    const Desk desk;
    const Outcome outcome =
        run_words({"nim", "grade", "--json", "--assignment", "design",
                   desk.add("Banana.java",
                            "public class Banana { int x; void a() { /* i do not know */ } }")});
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(summary_of(report), "fail property-not-explained ?");
    EXPECT_EQ(report["out_of"], 35);
}

TEST(Assignment, IsRefusedByLineAndName) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"title = 'x'", "format = 1"},
        {"format = 2", "format = 1"},
        {"format = 1\ntitel = 'x'", "line 2: there is no key 'titel'"},
        {"format = 1\n[rules]\nlenght = 3", "line 3: there is no key 'lenght'"},
        {"format = 1\n[rules]\ndie = [1, 2]", "'die' takes one value"},
        {"format = 1\n[points]\nsmart = 3", "no key 'smart'"},
        {"format = 1\n[points]\nmap = nan", "'map' must be a number"},
        {"format = 1\n[points]\nmembers = 1", "[classes] names none"},
        {"format = 1\n[classes.A]\nfields = []", "no key 'fields'"},
        {"format = 1\ngame = 'nim'", "not 'walk'"},
        {"format = 1\nrun = 'no'", "true or false"},
        {"format = 1\ngiven = 'Lost.java'", "Lost.java"},
        {"format = 1\nstarter = 'lost'", "line 2: 'lost' is neither a folder"},
        {"format = 1\n[items.style]\nlevels = { Good = 1 }", "needs 'levels'"},
        {"format = 1\n[items.map]\nlevels = { Good = 1, Bad = 0 }", "no check has"},
        {"format = 1\n[costs]\nlate-day = -1", "line 3: 'late-day' must be a number"},
        {"format = 1\n[[trial]]\nname = 'a'\nfiles = 'Lost.java'", "line 4: 'Lost.java'"},
        {"format = 1\n[points", "line 2: this is not TOML"}};
    const Desk desk;
    for (const auto& [text, words] : refusals) {
        EXPECT_THAT(refusal_of("walk grade . --assignment " + desk.add("task.toml", text)),
                    HasSubstr(words));
    }
}

}  // namespace
}  // namespace nimwalk::testing
