#include "marking/downloads.hpp"
#include "marking/intake/unpacker.hpp"

namespace nimwalk::testing {
namespace {

TEST(Download, FromMoodleInFoldersOrFlat) {
    const Files files =
        gathered({{"Zoë Ng_12_assignsubmission_file_/", right_walk()},
                  {"Zoë Ng_12_assignsubmission_onlinetext_/", {{"onlinetext.html", "Hi"}}},
                  {"Al Bo_13_assignsubmission_file/",
                   {{"w.zip", zipped(gathered({{"w/src/", open_walk()}}))}}},
                  {"Al Bo_14_assignsubmission_file_", right_walk()},
                  {"Cy_15_assignsubmission_file/", {{"essay.pdf", "%PDF"}}},
                  {"__MACOSX/", {{"._x.java", ""}}}});
    const Words rows{"Al Bo: fail wrong-visibility 3", "Al Bo: pass 7", "Cy: fail nothing-to-run ?",
                     "Zoë Ng: pass 7"};
    EXPECT_EQ(rows_of(Desk().grade_class(files, walk_design)), rows);
    EXPECT_EQ(rows_of(Desk().grade_class(gathered({{"Week 3/", files}}), walk_design)), rows);
}

TEST(Download, FromCanvasWithTheRenamingUndone) {
    Files files = gathered({{"ngzoe_12_500_", open_walk()},
                            {"boal_LATE_13_600_", open_walk()},
                            {"anon_Ab3xZ_700_", right_walk()}});
    files["ngzoe_12_501_MyDie-1.java"] = right_walk()["MyDie.java"];
    files["cy_14_text.html"] = "Hi";
    const auto report = Desk().grade_class(files, walk_design);
    EXPECT_THAT(rows_of(report), ElementsAre("anon_Ab3xZ: pass 7", "boal: fail wrong-visibility 3",
                                             "cy: fail nothing-to-run ?", "ngzoe: pass 7"));
    EXPECT_EQ(report["submissions"][1]["id"], "13");
    EXPECT_EQ(report["submissions"][1]["late"], true);
}

TEST(Download, FromCanvasWithAUuidOrAGroupsNumberInTheNames) {
    const auto report = Desk().grade_class(
        {{"ngzoe_12_500_a.py", untidy()["a.py"]},
         {"ngzoe_12_501_a-0b6c1c1e-55aa-4f0e-9d3c-1234567890ab.py", tidy()["a.py"]},
         {"team_2_4013_90502_a.py", untidy()["a.py"]}},
        quick_task);
    EXPECT_THAT(rows_of(report),
                ElementsAre("ngzoe: pass 10", "team_2: fail classes-share-a-file 5"));
    EXPECT_EQ(report["submissions"][1]["id"], "4013");
}

TEST(Download, FromBrightspaceWithTheFilesOfEveryUpload) {
    const auto report =
        Desk().grade_class(gathered({{"12-99 - Zoe Ng - Feb 3, 2026 905 AM/", open_walk()},
                                     {"12-99 - Zoe Ng - Feb 4, 2026 905 AM/",
                                      {{"MyDie.java", right_walk()["MyDie.java"]}}}}),
                           walk_design);
    EXPECT_THAT(rows_of(report), ElementsAre("Zoe Ng: pass 7"));
}

TEST(Download, FromBlackboardWithTheLatestAttemptAndItsReceipt) {
    Files files = gathered({{"Lab 1_z_ng_attempt_2026-02-03-09-00-00_", open_walk()},
                            {"Lab 1_z_ng_attempt_2026-02-04-08-00-00_", right_walk()},
                            {"Lab 1_a_ng_attempt_2026-02-03-09-00-00_", open_walk()}});
    files["Lab 1_z_ng_attempt_2026-02-04-08-00-00.txt"] =
        "Name: Zoe Ng (z_ng)\r\nAssignment: Lab 1\r\n";
    files["Lab 1_a_ng_attempt_2026-02-03-09-00-00.txt"] = "Name: Al Ng (a_ng)\r\n";
    const auto report = Desk().grade_class(files, walk_design);
    EXPECT_THAT(rows_of(report), ElementsAre("Al Ng: fail wrong-visibility 3", "Zoe Ng: pass 7"));
    EXPECT_EQ(report["submissions"][1]["id"], "z_ng");
}

TEST(Download, FromBrightspaceByTheDateAndNotItsSpelling) {
    const auto report =
        Desk().grade_class(gathered({{"12-99 - Zoe Ng-Li - Jan 30, 2026 1159 PM/", open_walk()},
                                     {"12-99 - Zoe Ng-Li - Feb 4, 2026 1205 AM/", open_walk()},
                                     {"12-99 - Zoe Ng-Li - Feb 4, 2026 905 AM/", right_walk()},
                                     {"13-99 - Al Bo - Feb 4, 2026 105 PM - ", open_walk()},
                                     {"14-99 - Cy Do - 4 févr. 2026 1305/", right_walk()},
                                     {"14-99 - Cy Do - 5 févr. 2026 1305/", right_walk()},
                                     {"", {{"index.html", ""}, {"notes.doc", ""}}}}),
                           walk_design);
    EXPECT_THAT(rows_of(report), ElementsAre("Al Bo: fail wrong-visibility 3", "Cy Do: unclear ?",
                                             "Zoe Ng-Li: pass 7"));
    EXPECT_EQ(report["strays"], nlohmann::json({"notes.doc"}));
}

TEST(Download, ABadArchiveSpoilsOnlyItsOwnRow) {
    std::string deep = zipped(right_walk());
    for (std::size_t depth = 0; depth < marking::max_archive_depth; ++depth) {
        deep = zipped({{"a.zip", deep}});
    }
    const Desk desk;
    const auto report = desk.grade_class(
        {{"a/w.zip", zipped({{"../../A.java", ""}})},
         {"b/w.zip", zipped({{desk.at("escaped"), ""}})},
         {"c/w.zip", zipped({{"A.java", "->" + desk.at("task.toml")}})},
         {"d/w.zip", deep},
         {"e/w.zip",
          zipped({{"zeros", std::string((marking::max_submission_mebibytes << 20U) + 1, '\0')}})},
         {"f/w.zip", "not a zip"},
         {"g.zip", zipped(right_walk())}},
        walk_design);
    const Words causes{"leads out", "leads out", "is a link", "4 deep", "128 MiB", "Cannot open"};
    for (std::size_t i = 0; i < causes.size(); ++i) {
        EXPECT_EQ(summary_of(report["submissions"][i]), "unclear ?");
        EXPECT_THAT(report["submissions"][i]["flag"], HasSubstr(causes[i]));
    }
    EXPECT_EQ(rows_of(report).back(), "g: pass 7");
    EXPECT_FALSE(std::filesystem::exists(desk.at("escaped")));
}

}  // namespace
}  // namespace nimwalk::testing
