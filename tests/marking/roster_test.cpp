// Each course system's gradebook, in its own layout. No grade may be lost or misplaced.
#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

std::string canvas(const std::string& headings, const std::string& most, const std::string& zoe,
                   const std::string& al) {
    return "Student,ID,SIS User ID,Section," + headings + "\n    Points Possible,,,," + most +
           "\n\"Ng, Zoe\",12,13,A," + zoe + "\n\"Bo, Al\",13,12,A," + al + "\n";
}

Files of_canvas() {
    return gathered({{"ngzoe_12_500_", untidy()}, {"boal_13_600_", tidy()}});
}

std::string refusal_for(const std::string& roster, const std::string& game = "walk") {
    const Desk desk;
    return refusal_of(game + " grade --each " + desk.add("class.zip", zipped(of_canvas())) +
                      " --roster " + desk.add("roster.csv", roster) + " --out " + desk.at("out"));
}

TEST(Canvas, GetsBackOnlyItsIdentityColumnsAndOurs) {
    EXPECT_EQ(Desk().filled(canvas("Quiz (7),Random Walk (8),Current Score",
                                   "5.00,20.00,(read only)", "4,,80", "3,,60"),
                            of_canvas()),
              canvas("Random Walk (8)", "20.00", "10", "20"));
}

TEST(Canvas, TheColumnsOwnMaximumOutranksPoints) {
    EXPECT_EQ(Desk().filled(canvas("Lab (8)", "20", "", ""), of_canvas(), {"--points", "100"}),
              canvas("Lab (8)", "20", "10", "20"));
}

TEST(Canvas, AnotherAssignmentsColumnIsNeverChosenUnasked) {
    EXPECT_THAT(refusal_for(canvas("Midterm (7)", "50", "41", "38")), HasSubstr("'Midterm (7)'"));
    EXPECT_THAT(refusal_for(canvas("Code walkthrough (7),Lab (8)", "5,5", ",", ",")),
                HasSubstr("'Code walkthrough (7)' or 'Lab (8)'"));
    EXPECT_THAT(refusal_for(canvas("Minimum and Maximum (70),Lab (8)", "5,5", ",", ","), "nim"),
                HasSubstr("--column"));
    EXPECT_THAT(refusal_for(canvas("Random Walk quiz (7),Lab (8)", "5,5", "4,", ",")),
                HasSubstr("--column"));
}

TEST(Canvas, ACellThatIsNotOursIsKeptAndListed) {
    const Desk desk;
    const std::string roster = canvas("Walk (8),Quiz (7)", "20,5", "EX,", "17,");
    const auto report = desk.grade_class(
        of_canvas(), quick_task, {"--roster", desk.add("r.csv", roster), "--out", desk.at("out")});
    EXPECT_EQ(desk.read("out/gradebook.csv"), canvas("Walk (8)", "20", "EX", "17"));
    EXPECT_EQ(report["kept"], nlohmann::json({"Bo, Al ('17')", "Ng, Zoe ('EX')"}));
}

TEST(Canvas, OurOwnMarkIsReplacedWhenItComesBackInANewExport) {
    const Desk desk;
    desk.filled(canvas("Walk (8)", "20", "", ""), of_canvas());
    EXPECT_EQ(desk.filled(canvas("Walk (8)", "20", "10.00", "19.00"),
                          gathered({{"ngzoe_12_501_", tidy()}, {"boal_13_600_", tidy()}})),
              canvas("Walk (8)", "20", "20", "19.00"));
}

TEST(Canvas, AGroupsMarkGoesToItsMembers) {
    const Desk desk;
    const std::string groups =
        desk.add("groups.csv",
                 "name,canvas_user_id,user_id,login_id,sections,group_name\n"
                 "\"Ng, Zoe\",12,13,zng,A,Team 2\n\"Bo, Al\",13,12,abo,A,Team 2\n");
    EXPECT_EQ(desk.filled(canvas("Walk (8)", "20", "", ""),
                          gathered({{"team_2_13_600_", untidy()}}), {"--groups", groups}),
              canvas("Walk (8)", "20", "10", "10"));
}

TEST(Moodle, AGroupsNumberIsNoParticipants) {
    const std::string head = "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\"\r\n";
    const auto rows = [](const std::string& grade) {
        return "\"Participant 12\",\"Zoe Ng\",\"Group A\",,20.00\r\n"
               "\"Participant 13\",\"Al Bo\",\"Group B\"," +
               grade +
               ",20.00\r\n"
               "\"Participant 14\",\"Cy Do\",\"Group B\"," +
               grade + ",20.00\r\n";
    };
    EXPECT_EQ(
        Desk().filled(head + rows(""), gathered({{"Group B_12_assignsubmission_file/", tidy()}})),
        head + rows("20"));
}

TEST(Moodle, ADecisionOnAGroupNeverReachesTheParticipantOfItsNumber) {
    const Desk desk;
    const auto roster = [](const std::string& zoe, const std::string& al) {
        return "Identifier,Full name,Group,Grade\nParticipant 12,Zoe Ng,Group A," + zoe +
               "\nParticipant 13,Al Bo,Group B," + al + '\n';
    };
    const Files work = gathered({{"Group B_12_assignsubmission_file/", tidy()}});
    desk.add("out/decisions.toml", "format = 1\n[student.12]\nmark = 7\n");
    EXPECT_EQ(desk.filled(roster("", ""), work), roster("", "7"));
    desk.add("out/decisions.toml", "format = 1\n[student.'person 12']\nmark = 0\n");
    EXPECT_EQ(desk.filled(roster("", ""), work), roster("0", "10"));
}

TEST(Moodle, AnonymousWorkIsMatchedByItsNumberAndOneEmptyMaximumChangesNothing) {
    const std::string head = "Identifier,Grade,\"Maximum Grade\"\n\"Participant 99\",,\n";
    EXPECT_EQ(Desk().filled(head + "\"Participant 100\",,\"15,00\"\n",
                            gathered({{"Participant 100_100_assignsubmission_file/", untidy()}})),
              head + "\"Participant 100\",\"7,5\",\"15,00\"\n");
}

TEST(Moodle, LatenessIsReadAndFeedbackCommentsAreFilled) {
    const Desk desk;
    const std::string roster =
        desk.add("r.csv",
                 "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n"
                 "Participant 12,Zoe Ng,Submitted for grading - 1 day 2 hours late,,10,\n"
                 "Participant 13,Al Bo,Submitted for grading,,10,My own words\n");
    const auto report = desk.grade_class(gathered({{"Zoe Ng_12_assignsubmission_file/", untidy()},
                                                   {"Al Bo_13_assignsubmission_file/", tidy()}}),
                                         std::string(quick_task) + "[costs]\nlate-day = 1",
                                         {"--roster", roster, "--out", desk.at("out")});
    EXPECT_EQ(report["submissions"][1]["late_days"], 2);
    EXPECT_THAT(desk.read("out/gradebook.csv"),
                HasSubstr("late,3,10,\"Mark: 3 of 10.<br>To mend: a.py, line 2"));
    EXPECT_THAT(desk.read("out/gradebook.csv"), HasSubstr("grading,10,10,My own words\n"));
}

TEST(Brightspace, IsMatchedByNameAndGetsItsColumnBeforeTheEndOfLine) {
    const Files files = gathered({{"12-99 - Zoe Ng - Feb 4, 2026 905 AM/", untidy()}});
    EXPECT_EQ(
        Desk().filled("OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0071,Ng,Zoe,#\n",
                      files),
        "OrgDefinedId,Last Name,First Name,Walk Points Grade,End-of-Line "
        "Indicator\n#0071,Ng,Zoe,5,#\n");
    const std::string head =
        "OrgDefinedId,Lab Points Grade <Numeric MaxPoints:25>,End-of-Line Indicator\n";
    EXPECT_EQ(Desk().filled(head + "#12,,#\n", files), head + "#12,12.5,#\n");
}

std::string as_utf16(const std::string& latin) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : latin) {
        bytes += {letter, '\0'};
    }
    return bytes;
}

TEST(Blackboard, ItsSpreadsheetGoesBackAsUtf16WithTabs) {
    const std::string start =
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Lab 1 [Total Pts: 30 Score] |1\"\t"
        "\"Lab 2 [Total Pts: 40 Score] |2\"\r\n\"Ng\"\t\"Zo\xEB\"\t\"zng\"\t\"7\"\t";
    EXPECT_EQ(Desk().filled(as_utf16(start + "\r\n"),
                            gathered({{"Lab 2_ZNG_attempt_2026-02-03-09-00-00_", untidy()}}),
                            {"--column", "lab 2"}),
              as_utf16(start + "20\r\n"));
}

TEST(Roster, CellsThatWeDoNotChangeGoBackByteForByte) {
    const std::string start =
        "Name;Note;Grade\r\n  \"x\" ;caf\xE9 \x80;\r\nZo\xEB Ng;\"a \"\"b\"\"; c\";";
    EXPECT_EQ(Desk().filled(start, gathered({{"Zoë Ng/", tidy()}})), start + "10");
}

TEST(Roster, NeverGuessesBetweenTwoOfOneName) {
    EXPECT_EQ(Desk().filled("Name;Room\nAl Bo;1\nAl Bo;2\nZoe\u00A0Ng;3\n",
                            gathered({{"Al Bo/", tidy()}, {"ng_zoe/", tidy()}})),
              "Name;Room;Mark\nAl Bo;1;\nAl Bo;2;\nZoe\u00A0Ng;3;10\n");
}

TEST(Roster, IsRefusedForItsCause) {
    EXPECT_THAT(refusal_for("Name,Grade,Maximum grade\nAl,,n/a\n"),
                HasSubstr("'n/a' as the full mark"));
    EXPECT_THAT(refusal_for("a,b\n1,2\n"), HasSubstr("who each student is"));
    EXPECT_THAT(refusal_for("Name\n\"Al\n"), HasSubstr("never closed"));
}

TEST(Roster, ARowThatSumsUpTheClassIsNoStudent) {
    const Desk desk;
    const std::string roster =
        desk.add("r.csv", "Name,Grade\nAverage,7\nAl,\nMax,\nTOTAL:,9\nClass mean,4\n");
    EXPECT_EQ(desk.grade_class(gathered({{"Al/", tidy()}}), quick_task,
                               {"--roster", roster, "--out", desk.at("out")})["no_submission"],
              nlohmann::json({"Max"}));
}

}  // namespace
}  // namespace nimwalk::testing
