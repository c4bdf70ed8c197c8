#include <filesystem>

#include "base/text.hpp"
#include "referee/nim_dialects.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A folder of submissions, each with a script named "play" that runs the C++ student.
class ClassOfStudents {
public:
    ClassOfStudents() {
        add("ann", "");
        add("=cmd|bob,\"b\"", "fault=winner");
        add("dee\x1b[2J", "fault=text");
        add(".git", "");
        folder_.add("cy/notes.txt", "I ran out of time.");
        folder_.add("list.txt", "");
    }

    /// Grades them afresh, with the same games as last time.
    Outcome grade(const Words& flags) const {
        for (const auto& entry : std::filesystem::directory_iterator(folder_.path())) {
            std::error_code ignored;
            std::filesystem::remove(entry.path() / "runs", ignored);
        }
        return run_words(
            joined(joined({"nim", "grade", "--games", "6", "--seed", "1", "--each", folder_.path()},
                          flags),
                   joined({"--unconfined", "--", "./play"}, plain_nim())));
    }

private:
    void add(const std::string& name, const std::string& fault) const {
        const std::string script =
            folder_.add(name + "/play", "#!/bin/sh\nexec '" + student("nim", {}).front() +
                                            "' nim runs=runs \"$@\" " + fault + "\n");
        std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    }

    ScratchFolder folder_;
};

TEST(Each, GivesOneRowForEachSubfolderWhateverTheThreads) {
    const ClassOfStudents students;
    const Outcome outcome = students.grade({"--json"});
    EXPECT_EQ(outcome.status, 1);
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(report["verdict"], "fail");
    std::vector<std::string> rows;
    for (const auto& submission : report["submissions"]) {
        rows.push_back(submission["name"].get<std::string>() + ": " + outcome_of(submission));
    }
    EXPECT_THAT(rows, ::testing::ElementsAre("=cmd|bob,\"b\": fail wrong-winner", "ann: pass",
                                             "cy: unclear", "dee\x1b[2J: pass crash-on-text"));
    EXPECT_THAT(report["submissions"][2]["doubts"][0]["message"],
                StartsWith("Cannot start './play'"));
    EXPECT_EQ(students.grade({"--json", "--threads", "1"}).output, outcome.output);
}

TEST(Each, NamesStayTextInASpreadsheetAndOnATerminal) {
    const ClassOfStudents students;
    const std::string csv = students.grade({"--csv"}).output;
    const auto rows = split(csv, '\n');
    ASSERT_EQ(rows.size(), 6U);
    EXPECT_THAT(rows[0], StartsWith("name,verdict,games,faults,details,illegal-computer-move,"));
    EXPECT_THAT(rows[1], StartsWith("\"'=cmd|bob,\"\"b\"\"\",fail,6,wrong-winner,"));
    EXPECT_EQ(rows[2], "ann,pass,6,,,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
    const std::string text = students.grade({"--strict"}).output;
    EXPECT_THAT(text, HasSubstr("1 passed, 2 failed, 1 unclear."));
    EXPECT_EQ((csv + text).find('\x1b'), std::string::npos);
}

nlohmann::json gradescope_results(const Words& command, int status) {
    const ScratchFolder folder;
    const std::string file = folder.path() + "/results.json";
    EXPECT_EQ(run_words(joined({"nim", "grade", "--games", "6", "--points", "20", "--gradescope",
                                file, "--"},
                               command))
                  .status,
              status);
    return nlohmann::json::parse(contents_of(file));
}

TEST(Gradescope, APassEarnsThePointsAndEachFaultIsAFailedTest) {
    const auto passed = gradescope_results(student("nim", plain_nim()), 0);
    EXPECT_EQ(passed["score"], 20);
    EXPECT_EQ(passed["tests"][0]["max_score"], 20);
    EXPECT_EQ(passed["tests"][0]["status"], "passed");

    const auto failed =
        gradescope_results(student("nim", joined(plain_nim(), {"fault=winner"})), 1);
    EXPECT_EQ(failed["score"], 0);
    EXPECT_EQ(failed["tests"][1]["name"], "wrong-winner");
    EXPECT_EQ(failed["tests"][1]["status"], "failed");
    EXPECT_THAT(failed["tests"][1]["output"], HasSubstr("was named the winner"));
}

TEST(Gradescope, ASubmissionThatCannotStartStillGetsItsResults) {
    EXPECT_THAT(gradescope_results({"./no-such-program"}, 3)["output"], HasSubstr("by hand"));
}

TEST(RefereeCommands, RefuseWhatTheyCannotDoAndNameTheMend) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"nim grade -- ./no-such-program", "Cannot start './no-such-program'"},
        {"nim grade --games 0 -- true", "--games"},
        {"nim grade --games 10001 -- true", "10,000"},
        {"nim grade --timeout 0 -- true", "--timeout"},
        {"nim grade --timeout nan -- true", "--timeout"},
        {"nim grade --take kayles -- true", "one pile"},
        {"nim grade --pile 3,4,5 -- true", "one pile"},
        {"nim grade --pattern pile=left -- true", "needs a #"},
        {"nim grade --pattern left -- true", "has no '='"},
        {"walk grade --pattern pile=# -- true", "roll, cell, rounds or ignore"},
        {"nim grade --answer =2 -- true", "own words"},
        {"nim grade --each /no/such/folder -- true", "Cannot read the folder"},
        {"nim grade --each . --gradescope results.json -- true", "one submission"},
        {"nim grade --gradescope /no/such/results.json -- true", "Cannot write"},
        {"nim check /dev/zero", "4 MiB"}};
    for (const auto& [command, words] : refusals) {
        EXPECT_THAT(refusal_of(command), HasSubstr(words));
    }
}

}  // namespace
}  // namespace nimwalk::testing
