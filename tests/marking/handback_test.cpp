#include "marking/downloads.hpp"
#include "marking/handback/feedback.hpp"
#include "marking/handback/gradescope.hpp"

namespace nimwalk::testing {
namespace {

/// A Nim that lacks two features, and whose winner could not be read.
marking::Marked lacking_nim() {
    using referee::FaultKind;
    const auto broken = [](const char* name, const char* reason) {
        return referee::CheckReport{
            name, name, referee::Outcome::broken, reason, {FaultKind::missing_feature}};
    };
    marking::Marked marked{.verdict = referee::Verdict::fail};
    marked.report.checks = {broken("smart", "No smart computer."), broken("scores", "No scores.")};
    marked.report.faults = {{FaultKind::missing_feature, 1, "No smart computer.", "Add one."}};
    marked.report.doubts = {{1, "No winner was read.", "Try --pattern."}};
    marking::Assignment assignment;
    assignment.points = {{"smart", 1}, {"scores", 1}};
    marked.mark = marking::mark_of(marked.report, marked.verdict, assignment, {});
    return marked;
}

TEST(Feedback, NamesEveryBrokenCheckAndNoFlag) {
    const std::string text = marking::feedback_text(lacking_nim(), "Nim");
    EXPECT_THAT(text, HasSubstr("\n1. No smart computer.\nAdd one.\nLikewise: No scores.\n"));
    EXPECT_THAT(text, Not(HasSubstr("--pattern")));
    EXPECT_THAT(text, Not(HasSubstr("missing-feature")));
    const auto tests = nlohmann::json::parse(marking::gradescope_results(lacking_nim()))["tests"];
    EXPECT_EQ(tests[0]["output"], "No smart computer.\nAdd one.\nLikewise: No scores.\n");
    EXPECT_EQ(tests[1]["output"], "No scores.");
}

TEST(Feedback, GivesAReasonOnceForAllThePointsThatItCosts) {
    const Desk desk;
    const std::string broken = desk.add("class/al/walk.py", "def (");
    desk.add("class/bo/notes.pdf", "");
    run_words({"nim", "grade", "--assignment", "handout", "--each", desk.at("class"), "--out",
               desk.at("out")});
    for (const auto& [text, reason] :
         {std::pair{contents_of(desk.at("out/feedback/al.txt")), "Not tried"},
          {contents_of(desk.at("out/feedback/bo.txt")), "Not tried"},
          {run_words({"nim", "grade", "--assignment", "handout", broken}).output, "tried"}}) {
        EXPECT_THAT(text, HasSubstr(reason));
        EXPECT_EQ(text.find(reason), text.rfind(reason)) << text;
    }
}

TEST(HandBack, HoldsEveryFileAndNamesStayText) {
    const Desk desk;
    const std::string roster =
        desk.add("roster.csv", "Name,Grade,Maximum grade\nZoë,,70\nAl,,70\nCy,,70\n");
    const auto report = desk.grade_class(
        gathered({{"Zoë/", open_walk()}, {"=<b>$(x)/", right_walk()}, {"Cy/", {{"<i>.pdf", ""}}}}),
        walk_design, {"--roster", roster, "--out", desk.at("out")});
    EXPECT_EQ(report["no_submission"], nlohmann::json({"Al"}));
    EXPECT_EQ(contents_of(desk.at("out/gradebook.csv")),
              "Name,Grade,Maximum grade\nZoë,30,70\nAl,,70\nCy,,70\n");

    const std::string marks = contents_of(desk.at("out/marks.csv"));
    EXPECT_THAT(marks, ::testing::StartsWith("\xEF\xBB\xBFname,"));
    EXPECT_THAT(marks, HasSubstr("\n'=<b>$(x),pass,"));
    EXPECT_THAT(marks, HasSubstr(",30,70,,10,20,0,,\nAl,absent,"));
    EXPECT_THAT(contents_of(desk.at("out/feedback/Zoë.txt")),
                HasSubstr("MyDie.java, line 3: min in MyDie should be private."));
    EXPECT_THAT(contents_of(desk.at("out/feedback/Cy.txt")), HasSubstr("No mark yet"));
    EXPECT_THAT(contents_of(desk.at("out/feedback/__b___x_.txt")), HasSubstr("Mark: 70 of 70."));
    const std::string page = contents_of(desk.at("out/index.html"));
    EXPECT_THAT(page, HasSubstr("=\\u003cb>$(x)"));
    EXPECT_THAT(page, Not(::testing::AnyOf(HasSubstr("<b>$"), HasSubstr("<i>"))));
}

TEST(HandBack, GradescopeHasATestForEachCheck) {
    const Desk desk;
    desk.grade_one(open_walk(), walk_design, {"--gradescope", desk.at("results.json")});
    const auto results = nlohmann::json::parse(contents_of(desk.at("results.json")));
    EXPECT_EQ(results["score"], 3);
    ASSERT_EQ(results["tests"].size(), 3U);
    EXPECT_EQ(results["tests"][1]["score"], 2);
    EXPECT_EQ(results["tests"][2]["max_score"], 4);
    EXPECT_THAT(results["tests"][2]["output"], HasSubstr("should be private"));
}

TEST(HandBack, GradescopeIsGivenNoScoreWhileTheMarkIsEmpty) {
    const Desk desk;
    desk.grade_one({{"essay.pdf", ""}}, quick_task, {"--gradescope", desk.at("results.json")});
    EXPECT_THAT(desk.read("results.json"), HasSubstr("No mark yet"));
    EXPECT_THAT(desk.read("results.json"), Not(HasSubstr("score\"")));
}

TEST(HandBack, FeedbackGoesBackInTheLayoutThatCame) {
    const Files returned_for{
        {"Zoë Ng_12_assignsubmission_file/a.py", "Zoë Ng_12_assignsubmission_file/feedback.txt"},
        {"ngzoe_12_500_a.py", "ngzoe_12_500_a.py"},
        {"12-99 - Zoe Ng - Feb 4, 2026 905 AM/a.py",
         "12-99 - Zoe Ng - Feb 4, 2026 905 AM/feedback.txt"},
        {"zoe/a.py", "zoe.txt"}};
    for (const auto& [came, goes] : returned_for) {
        const Desk desk;
        desk.grade_class({{came, untidy()["a.py"]}}, quick_task, {"--out", desk.at("out")});
        EXPECT_THAT(unzipped(desk.at("out/feedback.zip")),
                    ElementsAre(::testing::Pair(goes, HasSubstr("Mark: 5 of 10."))));
    }
}

TEST(HandBack, FeedbackUsesTheRostersName) {
    const Desk desk;
    desk.filled("Student,ID,SIS User ID,Walk (8)\n\"Ng, Zoe\",12,,\n",
                gathered({{"ngzoe_12_500_", tidy()}}));
    EXPECT_THAT(desk.read("out/feedback/ngzoe_12.txt"), HasSubstr("For Zoe Ng\n"));
}

TEST(HandBack, NoEditOfOurFilesIsDestroyed) {
    const Desk desk;
    const std::string roster = "Name,Grade\nAl,\nCy,\n";
    const Files essay{{"essay.pdf", ""}};
    desk.filled(roster, gathered({{"Al/", untidy()}, {"Cy/", essay}}));
    desk.add("out/gradebook.csv", "Name,Grade\nAl,5\nCy,8\n");
    for (const char* name : {"out/marks.csv", "out/feedback/Al.txt", "out/index.html"}) {
        desk.add(name, "Mine.");
    }
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(desk.filled(roster, gathered({{"Al/", tidy()}, {"Cy/", essay}})),
                  "Name,Grade\nAl,10\nCy,8\n");
    }
    EXPECT_EQ(desk.read("out/gradebook.kept-1.csv"), "Name,Grade\nAl,5\nCy,8\n");
    for (const char* name : {"out/marks.csv", "out/feedback/Al.txt", "out/index.html"}) {
        EXPECT_EQ(desk.read(name), "Mine.");
    }
    EXPECT_THAT(desk.read("out/marks.new.csv"), HasSubstr("Al,pass"));
    EXPECT_EQ(unzipped(desk.at("out/feedback.zip")).at("Al.txt"), "Mine.");
}

TEST(HandBack, ATypedMarkStaysThoughWeOnceGaveItAndNoOtherIsTold) {
    const Desk desk;
    const std::string roster = "Name,Grade\nAl,\n";
    desk.filled(roster, gathered({{"Al/", untidy()}}));
    EXPECT_EQ(desk.filled(roster, gathered({{"Al/", tidy()}})), "Name,Grade\nAl,10\n");
    desk.add("out/gradebook.csv", "Name,Grade\nAl,5\n");
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(desk.filled(roster, gathered({{"Al/", tidy()}})), "Name,Grade\nAl,5\n");
    }
    EXPECT_THAT(unzipped(desk.at("out/feedback.zip")).at("Al.txt"), Not(HasSubstr("Mark:")));
}

TEST(HandBack, EditedFeedbackIsNotReturnedWithAnOldMark) {
    const Desk desk;
    const std::string roster = "Name,Grade\nAl,\n";
    desk.filled(roster, gathered({{"Al/", untidy()}}));
    desk.add("out/feedback/Al.txt", desk.read("out/feedback/Al.txt") + "Mine.\n");
    desk.filled(roster, gathered({{"Al/", untidy()}}));
    EXPECT_THAT(unzipped(desk.at("out/feedback.zip")).at("Al.txt"), HasSubstr("Mine."));
    desk.filled(roster, gathered({{"Al/", tidy()}}));
    EXPECT_TRUE(unzipped(desk.at("out/feedback.zip")).empty());
}

TEST(HandBack, RefusesFlagsThatWouldDoNothingOrHarm) {
    const Desk desk;
    desk.add("al/a.py", "");
    EXPECT_THAT(refusal_of("walk grade"), HasSubstr("Name a source file"));
    EXPECT_THAT(refusal_of("walk grade Lost.java"), HasSubstr("no file or folder"));
    EXPECT_THAT(refusal_of("walk grade --each . --roster r.csv"),
                HasSubstr("--roster needs --out"));
    EXPECT_THAT(refusal_of("walk grade --each " + desk.path() + " --out " + desk.at("out")),
                HasSubstr("never changed"));
}

}  // namespace
}  // namespace nimwalk::testing
