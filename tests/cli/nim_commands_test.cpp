#include <gmock/gmock.h>

#include "support/running.hpp"

namespace nimwalk::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

TEST(NimSolve, GivesTheKnownAnswers) {
    EXPECT_EQ(run_json("nim solve 35")["winning_moves"],
              json::parse(R"([{"pile": 1, "take": 4, "leaves": [31]}])"));
    EXPECT_EQ(run_json("nim solve 2 2")["winning_moves"][0]["leaves"], json({1, 2}));
    EXPECT_EQ(run_json("nim solve 1 2")["outcome"], "loss");
    EXPECT_EQ(run_json("nim solve 3,5,7 --take any")["winning_moves"].size(), 3U);
    EXPECT_EQ(run_json("nim solve 1 3 5 7 --take any")["outcome"], "loss");
    EXPECT_EQ(run_json("nim solve 21 --take 1..4")["outcome"], "loss");
    EXPECT_EQ(run_json("nim solve 1e18 010")["piles"], json({1'000'000'000'000'000'000, 10}));
}

TEST(NimSolve, GivesItsReasonInWords) {
    const std::vector<std::pair<std::string, std::string>> reasons{
        {"77", "Leave 63, one less than a power of two."},
        {"47 --last wins", "47 is one less than three times a power of two."},
        {"21 --take 1..4", "21 is one more than a multiple of 5."},
        {"12 --take 2..5 --last wins", "Leave 8, between 0 and 1 more than a multiple of 7."},
        {"2", "has to make the last move"},
        {"1", "The only move is the last one, and it loses."},
        {"0", "No move is left"},
        {"1 1 5 --take any", "an odd number of 1s. You can do that now."},
        {"9 --take kayles", "With no pile above 9 there are 18 kinds"},
        {"1e18 --take kayles", "period 12 from pile 71, so at any size there are 40 kinds"},
        {"20 --take fibonacci --last wins", "13 + 5 + 2. Take the smallest part, 2."},
        {"20 --take fibonacci --after 2", "13 + 5 + 1."},
        {"10 6 --take wythoff", "One of them is 10 and 6."},
        {"20 --take 0.6", "every line of play was searched"}};
    for (const auto& [position, reason] : reasons) {
        EXPECT_THAT(run_json("nim solve " + position)["reason"], HasSubstr(reason)) << position;
    }
    EXPECT_THAT(run("nim solve 3 5 7 --take any").output,
                HasSubstr("7  111\n Nim-sum         1  001"));
}

TEST(NimSolve, SaysWhenTheListOfMovesIsCapped) {
    EXPECT_THAT(run("nim solve 1e18 --take kayles").output, HasSubstr("(there are more)"));
    EXPECT_EQ(run_json("nim solve 1e18 --take kayles")["capped"], true);
}

TEST(NimTable, ListsTheKnownLosingPiles) {
    EXPECT_EQ(run_json("nim table --to 127")["losing"], json({1, 3, 7, 15, 31, 63, 127}));
    EXPECT_EQ(run_json("nim table --last wins")["losing"], json({2, 5, 11, 23, 47, 95}));
    EXPECT_EQ(run_json("nim table --take kayles --to 30")["losing"], json({1, 4, 9, 12, 20}));
    EXPECT_EQ(run_json("nim table --take squares --last wins --to 39")["losing"],  // OEIS A030193
              json({2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39}));
}

TEST(NimTable, AsCsvHasOneRowAPile) {
    EXPECT_EQ(run("nim table --take grundy --last wins --from 2 --to 5 --csv").output,
              "pile,outcome,grundy,take,leaves\n2,loss,0,,\n3,win,1,0,1+2\n4,loss,0,0,1+3\n"
              "5,win,2,0,1+4\n");
}

TEST(NimTable, OutcomesOutOfReachDoNotHoldUpTheValues) {
    const json table = run_json("nim table --take 0.6 --from 1e5 --to 1e5");
    EXPECT_EQ(table["grundy"], json({38}));
    EXPECT_EQ(table["losing"], nullptr);
    EXPECT_THAT(table["reason"], HasSubstr("--last wins"));

    const Outcome rows = run("nim table --take 0.6 --from 199 --to 200 --csv");
    EXPECT_THAT(rows.output, ::testing::ContainsRegex("\n200,unknown,[0-9]+,,\n"));
    EXPECT_THAT(rows.errors, HasSubstr("from pile 199 on are left out"));
}

TEST(NimTable, SaysWhatItsRowsMean) {
    EXPECT_THAT(run("nim table").output, HasSubstr("only delays the loss"));
    EXPECT_EQ(run("nim table --take wythoff --last wins --to 4 --csv").output,
              "pile,partner\n1,2\n2,1\n3,5\n4,7\n");
    EXPECT_EQ(run_json("nim table --take wythoff --to 3")["losing"].dump(), "[[1,0],[2,2],[3,5]]");
    EXPECT_EQ(run_json("nim table --take fibonacci --last wins --to 21")["losing"],
              json({1, 2, 3, 5, 8, 13, 21}));
}

TEST(NimSolve, ListsEveryPileThatAMoveLeaves) {
    EXPECT_EQ(run_json("nim solve 4 6 --take wythoff")["winning_moves"],
              json::parse(R"([{"pile": 1, "take": 1, "both": true, "leaves": [3, 5]}])"));
    EXPECT_EQ(run_json("nim solve 10 5 10 --take kayles --last wins")["winning_moves"][0]["leaves"],
              json({10, 2, 2, 10}));
}

TEST(NimPeriod, IsProvedOrNull) {
    EXPECT_EQ(run_json("nim period --take kayles")["starts_at"], 71);
    for (const std::string take : {"0.6", "grundy", "half", "squares"}) {
        const json answer = run_json("nim period --to 2000 --take " + take);
        EXPECT_EQ(answer["period"], nullptr) << take;
        EXPECT_EQ(answer["searched_to"], 2000) << take;
    }
}

TEST(NimOdds, HoldTheFractionOnlyWithExact) {
    EXPECT_FALSE(run_json("nim odds smart smart").contains("exact"));
    const json odds = run_json("nim odds smart smart --exact");
    EXPECT_EQ(odds["exact"]["first_wins"], "88/91");
    EXPECT_NEAR(odds["first_wins"].get<double>(), 88.0 / 91, 1e-15);
}

TEST(Usage, EachMistakeGetsOneMessageThatNamesIt) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"nim solve 1,000", "one number or several"},
        {"nim --pile 2,050", "one number or several"},
        {"chess", "nim or walk, not 'chess'"},
        {"nim slove 5", "not 'slove'"},
        {"nim solve", "Missing PILE"},
        {"nim solve -5", "at least 0"},
        {"nim solve 1000000000000000001", "at most 1,000,000,000,000,000,000"},
        {"nim solve 5 --bogus", "no flag '--bogus'"},
        {"nim solve 5 --take", "--take needs a value"},
        {"nim solve 5 --take any --take half", "more than once"},
        {"nim solve 5 --json --take=", "--take needs a value"},
        {"nim solve 5 --last [wins,loses]", "'[wins,loses]'"},
        {"nim solve 5 --json=no", "--json takes no value"},
        {"nim solve 5 --take thirds", "is no rule"},
        {"nim period --take wythoff", "no meaning for --take wythoff"},
        {"nim check /dev/null --take fibonacci", "no meaning for --take fibonacci"},
        {"nim grade --take wythoff -- true", "no meaning for --take wythoff"},
        {"nim solve 5 --take wythoff", "played with 2 piles, not 1"},
        {"nim --take fibonacci --pile 3,4", "played with 1 pile, not 2"},
        {"nim solve 5 --take 4.8", "no octal game"},
        {"nim solve 5 --take 0.8", "no octal game"},
        {"nim solve 5 --take 0..3", "at least 1"},
        {"nim solve 5 --take 2..n/3", "written from 1"},
        {"nim solve 5 --take 1..n/0", "at least 2"},
        {"nim solve 5 --take 1..1001,2000", "at most 1,000 amounts"},
        {"nim solve 5 --last draws", "loses or wins"},
        {"nim --seed -1", "at least 0"},
        {"nim --pile 100..10", "runs backwards"},
        {"nim play extra", "one word too many"},
        {"nim table --from 9 --to 5", "past --to"},
        {"nim table --json --csv", "choose one"},
        {"nim odds smart clever", "SECOND must be"}};
    for (const auto& [command, cause] : mistakes) {
        EXPECT_THAT(refusal_of(command), HasSubstr(cause)) << command;
    }
}

TEST(Usage, HelpGivesExamplesAtEveryDepth) {
    EXPECT_THAT(run("--help").output, HasSubstr("Examples:\n  nimwalk nim\n"));
    EXPECT_THAT(run("nim --help").output, HasSubstr("--computer SKILL"));
    EXPECT_THAT(run("nim solve -h").output, HasSubstr("Examples:\n  nimwalk nim solve 77\n"));
    EXPECT_THAT(run("--version").output,
                ::testing::MatchesRegex("nimwalk [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Lists, MayBeInBrackets) {
    EXPECT_EQ(run_json("nim solve [7,9] --take [1,3,4]"), run_json("nim solve 7 9 --take 1,3,4"));
    EXPECT_EQ(run_json("walk solve --die {1,1,3} --again (1,3)"),
              run_json("walk solve --die 1,1,3 --again 1,3"));
    EXPECT_THAT(refusal_of("nim solve 7 --take [1,x]"), HasSubstr("not 'x'"));
    EXPECT_THAT(refusal_of("nim solve 7 --last [a,b]"), HasSubstr("not '[a,b]'"));
}

}  // namespace
}  // namespace nimwalk::testing
