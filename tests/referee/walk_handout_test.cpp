// The walk under prescribed wording: one mistake breaks one check, and the rest are still tested.
#include <fmt/format.h>

#include "referee/students.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

Words prescribed_wording() {
    return {"--wording", "map=P.",
            "--wording", "roll=[Player moves # unit(s)]",
            "--wording", "rounds=The game ends after # rounds."};
}

nlohmann::json graded_by_handout(const Words& changes) {
    const Words model{"token=P", "empty=.", "before={map}\n",
                      "move=\t[Player moves {roll} unit(s)]\n",
                      "end={map}\nThe game ends after {rounds} rounds.\n"};
    return grade_student("walk", joined(model, changes), prescribed_wording());
}

/// Returns the checks that are untested, though the handout's program gives occasion for them.
Words left_untested(const nlohmann::json& report) {
    Words names = checks_that_are("untested", report);
    for (const char* name : {"winner", "text-input", "end-of-input"}) {
        std::erase(names, name);
    }
    return names;
}

TEST(WalkHandout, ItsWordsPassInAnyLayout) {
    for (const Words& layout :
         std::vector<Words>{{},
                            {"before={map}", "end=The game ends after {rounds} rounds.\n"},
                            {"hello=Welcome!\n\n", "token=P ", "empty=. ",
                             "move=[ player  moves\n{roll} unit(s) ]\n\n"}}) {
        const auto report = graded_by_handout(layout);
        EXPECT_THAT(report, Says("pass"));
        EXPECT_THAT(left_untested(report), IsEmpty());
    }
}

struct Mistake {
    Words changes;
    std::string check;
    std::string kind;
    std::string advice;  ///< Part of the message or the cause.
};

TEST(WalkHandout, OneMistakeBreaksOneCheckAndSaysWhatToMend) {
    const std::vector<Mistake> mistakes{
        {{"move=You rolled {roll}\n"}, "wording", "wrong-wording", "should read '[Player moves"},
        {{"move=[Player moves {roll} unit]\n"}, "wording", "wrong-wording", "unit(s)]'"},
        {{"end={map}\nDone in {rounds} rounds.\n"}, "wording", "wrong-wording", "The game ends"},
        {{"token=X", "empty=-"}, "wording", "wrong-wording", "should read 'P.........'"},
        {{"end=The game ends after {rounds} rounds.\n"}, "wording", "wrong-wording", "last map"},
        {{"before=", "move=[Player moves {roll} unit(s)]\n{map}\n",
          "end=The game ends after {rounds} rounds.\n"},
         "wording",
         "wrong-wording",
         "No map is printed before"},
        {{"token=", "empty="}, "map", "wrong-wording", "no map"},
        {{"end={map}\n"}, "round-count", "wrong-wording", "how many rounds"},
        {{"fault=starts-at-0"}, "map", "wrong-map", "before the first cell"},
        {{"fault=long-map"}, "map", "wrong-map", "limits of the loops"},
        {{"fault=shifted-map"}, "map", "wrong-map", "count from 1"},
        {{"faces=10"}, "die-range", "roll-out-of-range", "highest face"},
        {{"faces=2"}, "die-fair", "unfair-die", "never showed 3"},
        {{"fault=stays"}, "bounce", "wrong-bounce", "then back"},
        {{"fault=short-bounce"}, "bounce", "wrong-bounce", "then back"},
        {{"fault=finishes"}, "bounce", "wrong-ending", "then back"},
        {{"fault=count"}, "round-count", "wrong-round-count", "Start the count"}};
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(::testing::PrintToString(mistake.changes));
        const auto report = graded_by_handout(mistake.changes);
        ASSERT_THAT(report, Says("fail " + mistake.kind));
        EXPECT_THAT(checks_that_are("broken", report), ElementsAre(mistake.check));
        EXPECT_THAT(left_untested(report), IsEmpty());
        EXPECT_THAT(report["doubts"], IsEmpty());
        const std::string advice = report["faults"][0]["message"].get<std::string>() +
                                   report["faults"][0]["cause"].get<std::string>();
        EXPECT_THAT(advice, HasSubstr(mistake.advice));
        for (const char* unfounded : {"--", "decimal", ">="}) {
            EXPECT_THAT(advice, Not(HasSubstr(unfounded)));
        }
    }
}

TEST(WalkHandout, AProgramThatPlaysNothingFailsWithNoDoubt) {
    const auto report = grade("walk", {"true"}, prescribed_wording());
    EXPECT_THAT(report, Says("fail wrong-wording"));
    EXPECT_THAT(report["doubts"], IsEmpty());
    EXPECT_THAT(report["checks"]["bounce"]["reason"], HasSubstr("past the wrong-wording fault"));
}

TEST(WalkHandout, RoundingIsBlamedOnlyWhereBothEndsAreScarce) {
    const auto report = grade_student(
        "walk", {"move=Rolled {roll}, now on {cell}\n", "fault=rounded"}, {"--games", "100"});
    EXPECT_THAT(report["faults"][0]["cause"], HasSubstr("decimal is rounded"));
}

TEST(WalkHandout, AWordingThatCannotBeUsedIsRefused) {
    for (const char* wording : {"map=P", "map=PP", "roll=moves", "roll=# or #", "cell=#", "roll"}) {
        const Outcome outcome = run_words({"walk", "check", "--wording", wording, "-"});
        EXPECT_EQ(outcome.status, 2) << wording;
        EXPECT_THAT(outcome.errors, HasSubstr("--wording")) << wording;
    }
}

TEST(WalkCount, OneThatIsPlainlyWrongIsFoundUnderAnyRules) {
    const std::string alone = "Rolled 3, now on 4\nRolled 3, now on 7\nRolled 3, now on 10\n";
    const std::string two =
        "Rolled 3, now on 4\nRolled 1, now on 2\nRolled 3, now on 7\nRolled 1, now on 3\nRolled 3, "
        "now on 10\n";
    const auto closing = [](int count) { return fmt::format("Over after {} rounds.\n", count); };
    for (const int count : {4, 99}) {
        EXPECT_THAT(check("walk", alone + closing(count), {"--overshoot", "stay"}),
                    Says("fail wrong-round-count"));
        EXPECT_THAT(check("walk", two + closing(count), {"--players", "2"}),
                    Says("fail wrong-round-count"));
    }
    for (const int count : {3, 5}) {
        EXPECT_THAT(check("walk", two + closing(count), {"--players", "2"}), Says("pass"));
    }
    const std::string may_hide =
        "Rolled 2, now on 3\nRolled 3, now on 6\nRolled 3, now on 9\nRolled 1, now on 10\n";
    EXPECT_THAT(check("walk", may_hide + closing(7), {"--overshoot", "stay"}), Says("pass"));
    EXPECT_THAT(check("walk", may_hide + closing(3), {"--overshoot", "stay"}),
                Says("fail wrong-round-count"));
}

TEST(WalkWinner, IsNotBlamedByANameThatOnlySomeTurnsGive) {
    const std::string game =
        "Al's turn\nRolled 3, now on 4\nBo's turn\nRolled 1, now on 2\nRolled 3, now on 7\n"
        "Rolled 1, now on 3\nRolled 3, now on 10\nAl wins!\n";
    EXPECT_THAT(check("walk", game, {"--players", "2"}), Says("pass"));
}

TEST(WalkWinner, IsWhoeverReachedTheLastCell) {
    for (const std::string turn :
         {"{} rolled {}, now on {}\n", "{}'s turn\nRolled {}, now on {}\n"}) {
        std::string game;
        for (int round = 1; round <= 3; ++round) {
            game += fmt::format(fmt::runtime(turn), "Player 1", 3, 1 + 3 * round);
            game += round < 3 ? fmt::format(fmt::runtime(turn), "Player 2", 1, 1 + round) : "";
        }
        const auto right = check("walk", game + "Player 1 wins!\n", {"--players", "2"});
        EXPECT_EQ(right["checks"]["winner"]["result"], "held") << game;
        EXPECT_THAT(check("walk", game + "Player 2 wins!\n", {"--players", "2"}),
                    Says("fail wrong-winner"));
    }
}

}  // namespace
}  // namespace nimwalk::testing
