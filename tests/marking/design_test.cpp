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
    EXPECT_EQ(die_with("class MyDie", "class Die"), "fail missing-class missing-member 4");
    EXPECT_EQ(die_with("MyRandom rnd;", "MyRandom random;"), "fail missing-member extra-member 5");
    EXPECT_EQ(die_with("rnd;", "rnd; private int last;"), "fail extra-member 5");
    EXPECT_EQ(die_with("rnd;", "rnd;\n private void help() {}"), "fail extra-member 5");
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
                             "/examples/random_walk/skeleton/MyRandom.java'";
    EXPECT_EQ(design_of(planted(right_walk(), "MyRandom.java", "(max) + 1", "( max )\r\n+1"), task),
              "pass");
    EXPECT_EQ(design_of(planted(right_walk(), "MyRandom.java", " + 1", ""), task),
              "fail given-file-changed");
}

TEST(ClassDesign, ASkeletonNeedNotCompile) {
    const auto skeleton = [](const Files& files) {
        const ScratchFolder folder;
        return nlohmann::json::parse(run_words({"nim", "grade", "--json", "--assignment", "design",
                                                folder.add("a.zip", zipped(files))})
                                         .output);
    };
    const auto pile = [&](const std::string& body) {
        return summary_of(skeleton({{"Pile.java", "class Pile {\n" + body + "\n}\n"}}));
    };
    const auto report = skeleton(model("nim/skeleton"));
    EXPECT_EQ(summary_of(report), "pass 100");
    EXPECT_EQ(report["classes"][0]["members"][1], "int between(int low, int high)");
    EXPECT_EQ(pile("Marbles size;\n/** Takes some. */\nint take(int n) {}"), "pass 100");
    EXPECT_EQ(pile("int size;\nint take(int n);\n// Takes some."), "pass 100");
    EXPECT_EQ(pile("int size; // How many.\nint take(int n) { f(\"// Takes some\"); }"),
              "fail method-not-explained 60");
    EXPECT_EQ(pile("private size;\nint take(int n) { // Takes some.\n}"), "fail missing-member 80");
    EXPECT_EQ(pile("int size;\nint take(int n) { // Takes some.\n}}\nclass Game {"),
              "fail classes-share-a-file 80");
    EXPECT_EQ(summary_of(skeleton({{"Pile.h", "class Pile {\n int size;\n int take(int n);\n};"},
                                   {"Pile.cpp", "// Takes some.\nint Pile::take(int n) {}"}})),
              "pass 100");
}

TEST(Assignment, IsRefusedByLineAndName) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"title = 'x'", "format = 1"},
        {"format = 2", "format = 1"},
        {"format = 1\ntitel = 'x'", "line 2: there is no key 'titel'"},
        {"format = 1\n[rules]\nlenght = 3", "line 3: there is no key 'lenght'"},
        {"format = 1\n[rules]\ndie = [1, 2]", "'die' takes one value"},
        {"format = 1\n[points]\nwinner = 3", "no key 'winner'"},
        {"format = 1\n[points]\nmap = nan", "'map' must be a number"},
        {"format = 1\n[points]\nmembers = 1", "[classes] names none"},
        {"format = 1\n[classes.A]\nfields = []", "no key 'fields'"},
        {"format = 1\ngame = 'nim'", "not 'walk'"},
        {"format = 1\nrun = 'no'", "true or false"},
        {"format = 1\ngiven = 'Lost.java'", "Lost.java"},
        {"format = 1\n[points", "line 2: this is not TOML"}};
    const Desk desk;
    for (const auto& [text, words] : refusals) {
        EXPECT_THAT(refusal_of("walk grade . --assignment " + desk.add("task.toml", text)),
                    HasSubstr(words));
    }
}

}  // namespace
}  // namespace nimwalk::testing
