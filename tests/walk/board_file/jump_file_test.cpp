#include "walk/board_file/jump_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "nimwalk/errors.hpp"
#include "support/running.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;
using ::testing::ThrowsMessage;

std::map<walk::Cell, walk::Cell> jumps_in(const std::string& file, walk::Cell length = 2000) {
    walk::Board board(length);
    walk::add_jumps_from_file("board.csv", file, board);
    return board.jumps();
}

// Each holds the jumps 2:13, 7:19 and 18:5.
const std::vector<std::string>& shapes_of_one_board() {
    static const std::vector<std::string> shapes{
        "[(2, 13), (7, 19), (18, 5)]",
        "ladders = [(2,13),\n  (7,19)]\nsnakes = [(18,5)]\n",
        "my_board = {2: 13, 7: 19,  # ladders\n 18: 5}",
        "int[][] jumps = {{2, 13}, {7, 19}, {18, 5}};",
        "jumps[2] = 13;\njumps[7] = 19;\njumps[18] = 5;",
        "ladders.put(2, 13);\nladders.put(7, 19);\nsnakes.put(18, 5);",
        "---\nsize: 30\nladders:\n  2: 13\n  7: 19\nsnakes:\n  18: 5\n",
        "ladders:\n  - [2, 13]\n  - [7, 19]\nsnakes:\n  - [18, 5]\n",
        "jumps:\n  - from: 2\n    to: 13\n  - to: 19\n    from: 7\n  - {from: 18, to: 5}\n",
        "- {to: 13, from: 2}\n- {to: 19, from: 7}\n- {to: 5, from: 18}\n",
        "L 2 13\nS 18 5\nL 7 19\n",
        "L,2,13\nL,7,19\nS,18,5\n",
        "L: 2-13, 7-19\nS: 18-5\n",
        "2 13 L\n7 19 L\n18 5 S\n",
        "2,13 7,19 18,5",
        "2 13\n7,19\n18,5",
        "2 13; 7 19; 18 5",
        "2 13  7 19\n18 5",
        "2 13\n7 19\n18 5\n7 19",
        "Snakes and Ladders 2024\n2 13\n7 19\n18 5",
        "Class 7, 2023-2024\n2 13\n7 19\n18 5",
        "2\u219213\n7 => 19\n18 to 5\n",
        "Ladder from 2 to 13\nLadder from 7 to 19\nSnake from 18 to 5\n",
        "1. 2 -> 13\n2. 7 -> 19\n3. 18 -> 5\n",
        "Ladder 1: 2 -> 13\nLadder 2: 7 -> 19\nSnake 1: 18 -> 5\n",
        "1\n2\n2 13\n7 19\n1\n18 5\n",
        "3\n2 13 7 19 18 5\n",
        "This board has 2 ladders and 1 snake, for 2 to 4 players.\n2,13\n7,19\n18,5\n",
        "Race to the end, from the start.\n2,13\n7,19\n18,5\n",
        "Each jump goes from one cell to another\n2 13\n7 19\n18 5\n",
        "Saved 2024-03-01 10:30, 5x6\nfrom,to\n2,13\n7,19\n18,5\n",
        "Ladders,,,Snakes,\nfrom,to,,from,to\n2,13,,18,5\n7,19,,,\n",
        "ladder start,ladder end,snake start,snake end\n2,13,18,5\n7,19\n",
        "bottom,top,head,tail\n2,13,,\n7,19,18,5\n",
        "2,13,,18,5\n7,19\n",
        "Ladders\tSnakes\n2\t13\t18\t5\n7\t19\n",
        "bottom,top\n2,13\n7,19\n\ntail,head\n5,18\n",
        "type,bottom,top\nladder,2,13\nladder,7,19\nsnake,5,18\n",
        "| from | to |\n|---|---|\n| 2 | 13 |\n| 7 | 19 |\n| 18 | 5 |\n",
        "[[2, 13], [7, 19], [18, 5]]",
        R"([{"to": 13, "from": 2}, {"end": 19, "start": 7}, {"tail": "5", "head": "18"}])",
        R"({"name": "Board 2 of 3", "size": 30, "ladders": [{"id": 1, "bottom": 2, "top": 13},
            [7, 19]], "snakes": ["18->5"]})"};
    return shapes;
}

TEST(JumpFile, ReadsTablesAsPeopleSaveThem) {
    for (const char* file :
         {"4,14\n1200,6", "\uFEFFFrom;To\r\n4;14\r\n;\r\n1,200;6\r\n",
          "Board 2\n\n 4   14\n1200\t6\n", "id,To cell,from_cell\n1,14,4\n2,6,1200\n",
          "My board,,\nfrom,note,to\n4,\"up, \"\"far\"\"\nup\",14\n\"1,200\",,6.0\n",
          "# ladders\nladder\t4\t14\n# snakes\nsnake\t1200\t6\n", "von,nach\n4,14\n1200,6\n",
          "4.00E+00,1.4E+01\n#5,6\n1.2E+03,6\n", "#,to,from\n1,14,4\n2,6,1200\n"}) {
        EXPECT_THAT(jumps_in(file), ElementsAre(Pair(4, 14), Pair(1200, 6))) << file;
    }
}

TEST(JumpFile, RefusesABadRowWithItsLine) {
    for (const char* file :
         {"from,to\n\n4,2001", "4,14\n\n4,15", "4,14\n\n#N/A,15", "4,14\n\n###,15", "4,14\n\n5",
          "\n\nx,14\n5,6", "4,14\n\n2000,1", "\n\n1,2,3", "4;14\n\n1.200;6"}) {
        EXPECT_THAT([&] { jumps_in(file); }, ThrowsMessage<Refusal>(HasSubstr("board.csv, line 3")))
            << file;
    }
    EXPECT_THAT(refusal_of("walk solve --jumps /dev/null"), HasSubstr("holds no jumps"));
}

TEST(JumpFile, MissedTurnsAreNotTakenForSnakes) {
    for (const char* file :
         {"3 11\nMiss a turn\n8 2", R"({"ladders": [[3, 11]], "wait": {"8": 2}})"}) {
        EXPECT_THAT([&] { jumps_in(file); }, ThrowsMessage<Refusal>(HasSubstr("--wait"))) << file;
    }
}

TEST(JumpFile, EverySampleGivesTheKnownMean) {
    const auto flag = [](const std::string& name) {
        return " --jumps " + sample_path("boards/" + name);
    };
    for (const std::string& files :
         {flag("counts-first.txt"), flag("dictionary.txt"), flag("objects.json"),
          flag("one-line.json"), flag("sections.ini"), flag("several-on-a-line.txt"),
          flag("ladders.csv") + flag("snakes.csv")}) {
        const std::string command = "walk solve --length 30 --die d6 --rounds 0" + files;
        EXPECT_NEAR(run_json(command)["mean"], 21.07426522678661, 1e-9) << files;
        EXPECT_THAT(run(command).output, HasSubstr("3 ladders and 3 snakes"));
    }
}

TEST(JumpFile, ReadsListsMapsAndLabelledLines) {
    for (const std::string& file : shapes_of_one_board()) {
        try {
            EXPECT_THAT(jumps_in(file, 30), ElementsAre(Pair(2, 13), Pair(7, 19), Pair(18, 5)))
                << file;
        } catch (const Refusal& refusal) {
            ADD_FAILURE() << refusal.what() << "\n" << file;
        }
    }
}

TEST(JumpFile, SkipsThePlayersAfterTheJumps) {
    for (const std::string players : {"2\nAnn Lee\nBo", "2\nAnn 1\nBo 1", "2\nAnn, Bo", "Ann,Bo",
                                      "Players\nPlayer 1\nPlayer 2"}) {
        EXPECT_THAT(jumps_in("1\n18 5\n1\n2 13\n" + players, 30),
                    ElementsAre(Pair(2, 13), Pair(18, 5)));
    }
}

TEST(JumpFile, TwoNumbersThatCouldBeCountsAreReadOnlyIfOneReadingFits) {
    for (const char* file :
         {"2,1\n3,8 4,6\n9,5", "1 2\n9 5\n3 8\n4 6", "2 1\n3 8\n9 5\n4 6", "1 2\n3 8\n4 6\n9 5"}) {
        EXPECT_THAT([&] { jumps_in(file, 10); },
                    ThrowsMessage<Refusal>(
                        ::testing::ContainsRegex("line 1: .* a list of jumps .* or two counts")));
    }
    EXPECT_THAT(jumps_in("2,1\n2,8 4,6\n9,5", 10), ElementsAre(Pair(2, 8), Pair(4, 6), Pair(9, 5)));
    EXPECT_THAT(jumps_in("1 1\n3 8\n9 5", 10), ElementsAre(Pair(3, 8), Pair(9, 5)));
    EXPECT_THAT(jumps_in("2,1\n3,8\n9,5", 10), ElementsAre(Pair(2, 1), Pair(3, 8), Pair(9, 5)));
    EXPECT_EQ(jumps_in("2->1\n3,8 4,6\n9,5", 10).size(), 4);
    EXPECT_THAT(run_shell("nimwalk walk solve --jumps -", "3,8 4,6\n9,5").output,
                HasSubstr("(160/21)"));
}

TEST(JumpFile, AGridWindsUpFromTheBottomLeft) {
    for (const char* file :
         {"-1 2 -1\n-1 -1 9\n-1 6 -1", "[[-1,2,-1],[-1,-1,9],[-1,6,-1]]",
          "3\nboard = [[-1, 2, -1],\n [-1, -1, 9], [-1, 6, -1]]", "-1,2,-1\n-1,-1,9\n-1,6,-1",
          "-1.0,2.0,-1.0\n-1.0,-1.0,9.0\n-1.0,6.0,-1.0E+00"}) {
        EXPECT_THAT(jumps_in(file, 9), ElementsAre(Pair(2, 6), Pair(4, 9), Pair(8, 2))) << file;
        EXPECT_THAT([&] { jumps_in(file, 10); },
                    ThrowsMessage<Refusal>(HasSubstr("grid has 9 cells")));
    }
    EXPECT_THAT([] { jumps_in("-1,2,-1\n-1,n/a,9\n-1,6,-1", 9); },
                ThrowsMessage<Refusal>(HasSubstr("line 2: A grid of targets is square")));
    // One long array does not wind, however its lines are broken.
    EXPECT_THROW(jumps_in("to = {-1, 2, -1,\n-1, -1, 9,\n-1, 6, -1}", 9), Refusal);
}

TEST(JumpFile, RefusesANumberThatItCannotAccountFor) {
    for (const char* file : {"\n2,13,7,19",
                             "2 13\n7->19->25",
                             "2 13\n7->19, 18",
                             "\n3\n2 13\n7 19",
                             "2 13\nsize: 100",
                             "from,to\n2,13,7,19",
                             "from,to,note\n2,13,also 7->19",
                             "snakes:\n5 18",
                             "\nfrom: 2\n7 19",
                             "\nPlayers: 2-4\n7 19",
                             "\nThere is a big ladder from 2 to 13\n7 19",
                             "2,13\n#N/A,#N/A",
                             "2 13\n18 -13",
                             "2 13\n7.5 19",
                             "\n1 2\n3 9\n18 5\n20 4",
                             "[[2, 13],\n[7, 19, 18, 5]]",
                             "[[2, 13],\n7]",
                             "{\"2\": 13,\n\"extra\": 4}",
                             "2 13\nseven 19",
                             "2 13\n1\n7 19",
                             "from,to\n1\n7,19",
                             "{\"2\": 13,\n\"2\": 14}",
                             "[[2, 13],\n{\"from\": 7}]",
                             "{\"2\": 13,\n\"7\": null}",
                             "\n(2, 13, 7, 19)"}) {
        EXPECT_THAT([&] { jumps_in(file, 30); },
                    ThrowsMessage<Refusal>(HasSubstr("board.csv, line 2")))
            << file;
    }
}

TEST(JumpFile, AJumpAddedInAnyStyleIsReadOrRefused) {
    for (const std::string& shape : shapes_of_one_board()) {
        for (const char* more : {"\n24 11", "\n24,11", "\n24->11", ", 24->11", ",24,11", " 24 11",
                                 "\nalso 24 to 11 please", "\n(24, 11)", "\nS 24 11"}) {
            const std::string file = shape.substr(0, shape.find_last_not_of('\n') + 1) + more;
            try {
                const auto jumps = jumps_in(file, 30);
                EXPECT_TRUE(jumps.size() == 4 && (jumps.contains(24) || jumps.contains(11)))
                    << file;
            } catch (const Refusal& refusal) {
                EXPECT_THAT(refusal.what(), HasSubstr("board.csv, line "));
            }
        }
    }
}

}  // namespace
}  // namespace nimwalk::testing
