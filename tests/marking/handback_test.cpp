#include "marking/downloads.hpp"
#include "marking/handback/feedback.hpp"
#include "marking/handback/roster.hpp"

namespace nimwalk::testing {
namespace {

/// Returns the roster with these students' marks in it: 1.5, 2.5 and so on. Then who is left over.
std::string filled(const std::string& roster, const std::vector<marking::Student>& students,
                   const std::optional<std::string>& column = {}) {
    marking::MarkedClass marked;
    for (const marking::Student& student : students) {
        const double points = 1.5 + static_cast<double>(marked.students.size());
        marked.students.push_back(
            {.student = student, .mark = marking::Mark{{{{}, marking::Award::earned, points}}}});
    }
    const marking::Roster read(roster, "roster.csv", column, "walk");
    const std::string text = read.filled(marked);
    return text +
           nlohmann::json{read.maximum().value_or(0), marked.no_submission, marked.no_student}
               .dump();
}

TEST(Roster, OfCanvas) {
    const std::string head =
        "Student,ID,SIS User ID,Quiz (7),Random Walk (8),Current Score\n    Points "
        "Possible,,,5.00,20.00,(read only)\n";
    EXPECT_EQ(filled(head + "\"Ng, Zoe\",12,13,4,,80\n\"Bo, Al\",13,12,3,,60\n",
                     {{"ngzoe", "12", "ID"}, {"cy", "14", "ID"}}),
              head + "\"Ng, Zoe\",12,13,4,1.5,80\n\"Bo, Al\",13,12,3,,60\n" +
                  R"([20.0,["Bo, Al"],["cy"]])");
}

TEST(Roster, OfMoodleWhereAGroupsNumberIsNoStudents) {
    const std::string head =
        "\xEF\xBB\xBFIdentifier,\"Full name\",Grade,\"Maximum grade\",\"Feedback comments\"\r\n";
    EXPECT_EQ(filled(head + "\"Participant 12\",\"Zoë Ng\",,\"10,00\",\"A \"\"b\"\", "
                            "c\"\r\n\"Participant 13\",Al,,\"10,00\",\r\n",
                     {{"Zoë Ng", "12", "Identifier"}, {"Group B", "13", "Identifier"}}),
              head +
                  "\"Participant 12\",\"Zoë Ng\",\"1,5\",\"10,00\",\"A \"\"b\"\", "
                  "c\"\r\n\"Participant 13\",Al,,\"10,00\",\r\n" +
                  R"([10.0,["Al"],["Group B"]])");
}

TEST(Roster, OfBlackboardAndBrightspace) {
    const std::string board =
        "Last Name\tFirst Name\tUsername\tLab 1 [Total Pts: 30 Score] |1\tLab 2 [Total Pts: 40 "
        "Score] |2\n";
    EXPECT_EQ(filled(board + "Ng\tZoe\tzng\t\t\n", {{"zng", "ZNG", "Username"}}, "lab 2"),
              board + "Ng\tZoe\tzng\t\t1.5\n[40.0,[],[]]");
    EXPECT_THROW(filled(board + "Ng\tZoe\tzng\t\t\n", {}), Refusal);
    const std::string space =
        "Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:25>,End-of-Line "
        "Indicator\n";
    EXPECT_EQ(
        filled(space + "#zng,Ng,Zoe,,#\n#abo,Bo,Al,,#\n", {{"Zoe Ng", "1"}, {"abo Al Bo", "2"}}),
        space + "#zng,Ng,Zoe,1.5,#\n#abo,Bo,Al,2.5,#\n[25.0,[],[]]");
}

TEST(Roster, NeverGuessesBetweenTwoOfOneName) {
    EXPECT_EQ(filled("Name;Room\nAl Bo;1\nAl Bo;2\nZoe Ng;3\n", {{"Al Bo"}, {"ng_zoe"}}),
              "Name;Room;Mark\nAl Bo;1;\nAl Bo;2;\nZoe Ng;3;2,5\n"
              R"x([0.0,[],["Al Bo (the name is shared)"]])x");
    EXPECT_THROW(filled("Name,Grade,Maximum grade\nAl,,n/a\n", {}), Refusal);
    EXPECT_THROW(filled("a,b\n1,2\n", {}), Refusal);
    EXPECT_THROW(filled("Name\n\"Al\n", {}), Refusal);
}

TEST(Roster, ARowThatSumsUpTheClassIsNoStudent) {
    EXPECT_THAT(filled("Name,Grade\nAverage,7\nAl,\nMax,\nTOTAL:,9\nClass mean,4\n", {}),
                ::testing::EndsWith(R"([0.0,["Al","Max"],[]])"));
    EXPECT_THAT(filled("ID,Name,Grade\n1,Sum,\n,Total,\nTotals,2,\n", {}),
                ::testing::EndsWith(R"([0.0,["Sum"],[]])"));
}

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
    marked.mark = marking::mark_by_checks(marked.report, assignment, {});
    return marked;
}

TEST(Feedback, NamesEveryBrokenCheckAndTheFlagThatWouldHelp) {
    const std::string text = marking::feedback_text(lacking_nim(), "Nim");
    EXPECT_THAT(text, HasSubstr("\n1. No smart computer.\nAdd one.\nLikewise: No scores.\n"));
    EXPECT_THAT(text, HasSubstr("Try --pattern."));
    EXPECT_THAT(text, Not(HasSubstr("missing-feature")));
    const auto tests = nlohmann::json::parse(marking::gradescope_results(lacking_nim()))["tests"];
    EXPECT_EQ(tests[0]["output"], "No smart computer.\nAdd one.\n");
    EXPECT_EQ(tests[1]["output"], "No scores.\n");
}

TEST(Feedback, GivesAReasonOnceForAllThePointsThatItCosts) {
    const Desk desk;
    const std::string broken = desk.add("class/al/walk.py", "def (");
    desk.add("class/bo/notes.pdf", "");
    run_words({"walk", "grade", "--assignment", "handout", "--each", desk.at("class"), "--out",
               desk.at("out")});
    for (const auto& [text, reason] :
         {std::pair{contents_of(desk.at("out/feedback/al.txt")), "Not tried"},
          {contents_of(desk.at("out/feedback/bo.txt")), "could not be tried"},
          {run_words({"walk", "grade", "--assignment", "handout", broken}).output, "tried"}}) {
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
    EXPECT_THAT(marks, HasSubstr(",30,70,,10,20,0\nAl,absent,"));
    EXPECT_THAT(contents_of(desk.at("out/feedback/Zoë.txt")),
                HasSubstr("MyDie.java, line 3: min in MyDie should be private."));
    EXPECT_THAT(contents_of(desk.at("out/feedback/Cy.txt")), HasSubstr("No mark yet"));
    EXPECT_THAT(contents_of(desk.at("out/feedback/__b___x_.txt")), HasSubstr("Mark: 70 of 70."));
    const std::string page = contents_of(desk.at("out/index.html"));
    EXPECT_THAT(page, HasSubstr("=&#60;b&#62;$(x)"));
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
