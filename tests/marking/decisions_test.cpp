#include "marking/decisions/decisions_file.hpp"
#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

constexpr const char* play_task =
    "format = 1\n[rules]\ngames = 20\n[points]\nbuilds = 1\nsteps = 2\nbounce = 4\nending = 8\n"
    "[costs]\nlate-day = 2\nmost-for-lateness = 5\n[items.style]\nlevels = { Good = 5, Poor = 0 }";

marking::DecisionsFile file_at(const std::string& path) {
    return {path, {{{"bounce", 4}, {"steps", 2}}, [](const marking::Decision&) {}}};
}

TEST(Decisions, OfFormatOneAlwaysOpen) {
    const Desk desk;
    desk.add("out/decisions.toml", contents_of(sample_path("decisions-format-1.toml")));
    const Files stays = planted(python_walk(), "walk.py", "min(cell + roll, 20 - cell - roll)",
                                "cell + roll * (cell + roll <= 10)");
    const auto report = desk.grade_class(gathered({{"101/", stays},
                                                   {"102/", {{"essay.pdf", ""}}},
                                                   {"Zoë Ng/", python_walk()},
                                                   {"cy/", python_walk()}}),
                                         play_task, {"--out", desk.at("out")});
    EXPECT_THAT(rows_of(report), ::testing::UnorderedElementsAre("101: fail wrong-bounce 16",
                                                                 "102: fail nothing-to-run 12",
                                                                 "Zoë Ng: pass 6", "cy: pass ?"));
    EXPECT_EQ(report["unused_decisions"], nlohmann::json({"'gone'"}));
    EXPECT_THAT(desk.read("out/feedback/101.txt"), HasSubstr("Shown to me in the lab."));
    EXPECT_THAT(desk.read("out/feedback/101.txt"), Not(HasSubstr("What to mend")));
}

TEST(Assignments, OfFormatOneAlwaysOpen) {
    for (const auto& [game, work] : Files{{"nim", "nim/cpp"}, {"walk", "random_walk/cpp"}}) {
        EXPECT_THAT(run_words({game, "grade", NIMWALK_SOURCE_DIR "/examples/" + work,
                               "--assignment", sample_path(game + "-assignment-format-1.toml")})
                        .output,
                    HasSubstr("Mark: 100 of 100."));
    }
}

TEST(Decisions, ADamagedFileIsRefusedByItsLineAndLeftAsItIs) {
    const Files causes{{"mark = 'ten'", "'mark' must be a number"},
                       {"marks = 1", "there is no key 'marks'"},
                       {"checks = { classes = 6 }", "'classes' must be a number from 0 to 5"},
                       {"checks = { classes = 'fine' }", "'classes' must be \"held\""},
                       {"comment = \"open", "this is not TOML"},
                       {"pattern = ['nonsense']", ""}};
    const Desk desk;
    const std::string command = "walk grade --each " + desk.add("c.zip", zipped(tidy())) +
                                " --assignment " + desk.add("t.toml", quick_task) + " --out " +
                                desk.at("out");
    for (const auto& [line, cause] : causes) {
        const std::string text = "format = 1\n[student.a]\n" + line + "\n";
        desk.add("out/decisions.toml", text);
        EXPECT_THAT(refusal_of(command), HasSubstr("line 3: " + cause));
        EXPECT_EQ(desk.read("out/decisions.toml"), text);
    }
}

TEST(Decisions, AChangeLeavesTheTeachersCommentsAndLayout) {
    const Desk desk;
    const std::string path = desk.add("decisions.toml",
                                      "format = 1\n# Ask her.\n[student.\"Zoë\"]\ncomment = 'Très "
                                      "bien'  # Kind.\nmark   = 3 # For now.\nlate-days = 1\n");
    marking::DecisionsFile file = file_at(path);
    file.change({{"Zoë", {.mark = 4, .comment = "Très bien"}},
                 {"a\"b", {.checks = {{"bounce", 1.5}}, .comment = "x\ny"}}});
    EXPECT_EQ(contents_of(path),
              "format = 1\n# Ask her.\n[student.\"Zoë\"]\ncomment = 'Très bien'  # Kind.\nmark   = "
              "4 # For now.\n"
              "\n[student.\"a\\\"b\"]\nchecks = { bounce = 1.5 }\ncomment = \"x\\ny\"\n");
    EXPECT_EQ(file_at(path).decisions(), file.decisions());
}

TEST(Decisions, ALayoutThatCannotBePatchedIsKeptBeside) {
    const Desk desk;
    const std::string text = "format = 1\nstudent = { al = { mark = 3 } } # Mine.\n";
    const std::string path = desk.add("decisions.toml", text);
    file_at(path).change({{"bo", {.mark = 4}}});
    EXPECT_EQ(file_at(path).decisions(),
              (marking::Decisions{{"al", {.mark = 3}}, {"bo", {.mark = 4}}}));
    EXPECT_EQ(desk.read("decisions.kept-1.toml"), text);
}

TEST(Decisions, OneAboutReplacedWorkIsKeptAndFlagged) {
    const Desk desk;
    desk.add("out/decisions.toml", "format = 1\n[student.al]\nmark = 7");
    const auto al = [&desk](const Files& files) {
        return desk.grade_class(gathered({{"al/", files}}), quick_task,
                                {"--out", desk.at("out")})["submissions"][0];
    };
    EXPECT_EQ(al(untidy())["flag"], "");
    const auto replaced = al(tidy());
    EXPECT_EQ(replaced["mark"], 7);
    EXPECT_THAT(replaced["flag"], HasSubstr("replaced since your decision"));
}

TEST(Decisions, AnAnswerPlaysOnlyItsOwnStudentAgain) {
    const Desk desk;
    const std::string download =
        desk.add("c.zip", zipped(gathered({{"al/", python_walk()}, {"bo/", python_walk()}})));
    const Words command{"walk",   "grade",  "--games", "5",
                        "--each", download, "--out",   desk.at("out")};
    run_words(command);
    desk.add("out/decisions.toml",
             "format = 1\n[student.al]\nanswer = 'level=2'\n[student.bo]\nmark = 1");
    EXPECT_THAT(run_words(command).errors, HasSubstr("already played 1 submission."));
}

TEST(Marks, AreHeldBackWhenNearlyAWholeClassLosesOneCheck) {
    Files files = gathered({{"right/", tidy()}});
    for (const std::string name : {"a/", "b/", "c/", "d/", "e/"}) {
        files.merge(gathered({{name, untidy()}}));
    }
    const auto report = Desk().grade_class(files, quick_task);
    EXPECT_EQ(rows_of(report).front(), "a: fail classes-share-a-file ?");
    EXPECT_EQ(rows_of(report).back(), "right: pass 10");
    EXPECT_THAT(report["lost_by_class"][0], HasSubstr("5 of 6 lose the check 'one-class-a-file'"));
}

}  // namespace
}  // namespace nimwalk::testing
