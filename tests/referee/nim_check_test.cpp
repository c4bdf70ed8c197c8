#include "base/random.hpp"
#include "base/text.hpp"
#include "cli/io/wrapping.hpp"
#include "referee/nim_dialects.hpp"
#include "referee/report/nim_report.hpp"
#include "referee/report/walk_report.hpp"

namespace nimwalk::testing {
namespace {

std::string two_games() {
    return contents_of(sample_path("nim-two-games.txt"));
}

std::string doctored(const std::string& from, const std::string& to,
                     std::string text = two_games()) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(NimCheck, ScrapsOfSeveralGamesSplicedTogetherAreNoPass) {  // The fuzzer made this file.
    EXPECT_NE(check("nim", contents_of(sample_path("nim-spliced.txt")))["verdict"], "pass");
}

TEST(NimCheck, TheSamplePassesHoweverItIsPastedAndAliceMissesFourWins) {
    for (const std::string& text : as_people_paste(two_games())) {
        const auto report = check("nim", text);
        EXPECT_THAT(report, Says("pass"));
        EXPECT_EQ(report["games"], 2);
        std::vector<int> piles;
        for (const auto& missed : report["missed_wins"]) {
            piles.push_back(missed["pile"]);
            EXPECT_EQ(lower_case(missed["player"].get<std::string>()), "alice");
        }
        EXPECT_THAT(piles, ::testing::ElementsAre(50, 21, 48, 14));
    }
}

TEST(NimCheck, TheSamplePassesWhenBrokenAgainAtAnyMargin) {
    for (const std::size_t width : {40, 60, 72, 80, 100}) {
        EXPECT_THAT(check("nim", cli::wrapped(as_people_paste(two_games()).back(), width)),
                    Says("pass"))
            << width;
    }
}

TEST(NimCheck, EachChangeToTheSampleIsOneFault) {
    const std::vector<std::array<std::string, 3>> changes{
        {"There are 21 marbles", "There are 22 marbles", "wrong-count"},
        {"There are 50 marbles", "There are 49 marbles", "wrong-count"},
        {"There are 25 marbles", "There are 24 marbles", "wrong-count"},
        {"takes 3 marbles.\nThere are 4", "takes 4 marbles.\nThere are 3", "illegal-computer-move"},
        {"max=10) 8\nThere are 13", "max=10) 11\nThere are 10", "illegal-move-accepted"},
        {"max=10) 8\n",
         "max=10) 9\nThat is too many.\nAlice, how many marbles do you take? (min=1, max=10) 8\n",
         "legal-move-refused"},
        {"*** Alice is", "*** Novice Computer is", "wrong-winner"},
    };
    for (const auto& [from, to, kind] : changes) {
        for (const std::string& text : as_people_paste(doctored(from, to))) {
            EXPECT_THAT(check("nim", text), Says("fail " + kind)) << to;
        }
    }
    EXPECT_THAT(check("nim", two_games(), {"--pile", "10..90"}), Says("fail start-out-of-range"));
    EXPECT_THAT(check("nim", two_games(), {"--computer", "smart"}), Says("fail smart-missed-win"));
}

TEST(NimCheck, PointsAtTheLineAndColumn) {
    const auto place =
        check("nim", doctored("There are 14", "There are 15"))["faults"][0]["places"][0];
    EXPECT_EQ(place["game"], 2);
    EXPECT_EQ(place["line"], 43);
    EXPECT_EQ(place["column"], 11);
    EXPECT_EQ(place["message"],
              "From 24 marbles the computer took 10, which leaves 14; the program said 15.");
}

TEST(NimCheck, AnUnfinishedGameAloneIsUnclear) {
    const std::string text = two_games();
    EXPECT_THAT(check("nim", text.substr(0, text.find("There are 13"))), Says("unclear"));
    EXPECT_THAT(check("nim", text.substr(0, text.find("There are 14"))), Says("pass"));
    EXPECT_THAT(check("nim", ""), Says("unclear"));
    EXPECT_THAT(check("nim", "Dear teacher, I have 3 excuses."), Says("unclear"));
}

TEST(NimCheck, ReadsAStackTrace) {
    const std::string start = two_games().substr(0, two_games().find("8\nThere are 13"));
    const std::string trace = "Exception in thread \"main\" java.";
    EXPECT_THAT(check("nim", start + "8\n" + trace +
                                 "lang.ArithmeticException\n\tat Nim.main(Nim.java:9)\n"),
                Says("fail crash"));
    EXPECT_THAT(check("nim", start + "x\n" + trace +
                                 "util.InputMismatchException\n\tat Nim.main(Nim.java:9)\n"),
                Says("unclear crash-on-text"));
}

TEST(NimCheck, ReadsOutputThatLacksWhatWasTyped) {
    const std::string log =
        "Pile: 10\nYou take 3. 7 left.\nCPU takes 3. 4 left.\nYou take 1. 3 left.\n"
        "CPU takes 1. 2 left.\nYou take 1. 1 left.\n";
    EXPECT_THAT(check("nim", log + "You win!\n"), Says("pass"));
    EXPECT_THAT(check("nim", log + "CPU wins!\n"), Says("fail wrong-winner"));
}

/// Returns a game that the player wins, after the computer has let a win go.
std::string careless_game(const std::string& ending, const std::string& ask = "Take how many? ") {
    return "Pile: 10\nComputer takes 1.\nPile: 9\n" + ask +
           "2\nPile: 7\nComputer takes 3.\nPile: 4\n" + ask +
           "1\nPile: 3\nComputer takes 1.\nPile: 2\n" + ask + "1\nPile: 1\n" + ending + "\n";
}

TEST(NimCheck, OnlyAPlainClaimToBeSmartConvicts) {
    const std::string game = "\n" + careless_game("You win!");
    for (const std::string claim : {"I am non-smart.", "Smart mode: N", "Smart mode is broken.",
                                    "The computer is hardly smart.", "Smart mode:\nnope"}) {
        EXPECT_THAT(check("nim", claim + game), Says("unclear")) << claim;
    }
    for (const std::string claim : {"The computer is playing in smart mode.", "Smart mode: Y"}) {
        EXPECT_THAT(check("nim", claim + game), Says("fail smart-missed-win")) << claim;
    }
}

TEST(NimCheck, AClaimThatIsDeniedIsNone) {
    for (const std::string claim :
         {"The computer will not play smart.", "I won't be playing smart.",
          "The computer has not been set to smart mode."}) {
        EXPECT_THAT(check("nim", claim + "\n" + careless_game("You win!")), Says("pass")) << claim;
    }
}

TEST(NimCheck, AResultMayAddressTheComputerBeforeOrAfter) {
    for (const std::string ending : {"Computer, you lose!", "You lose, computer", "You win, champ!",
                                     "You win, computer took the last one."}) {
        EXPECT_THAT(check("nim", careless_game(ending)), Says("pass")) << ending;
    }
    EXPECT_THAT(check("nim", careless_game("You lose, champ!")), Says("fail wrong-winner"));
}

TEST(NimCheck, AResultThatIsDeniedNamesNoWinner) {
    for (const std::string ending :
         {"Computer wins: false", "CPU won the game = no", "I win? No."}) {
        EXPECT_THAT(check("nim", careless_game(ending)), Says("unclear")) << ending;
    }
    EXPECT_THAT(check("nim", careless_game("Computer wins: true")), Says("fail wrong-winner"));
}

TEST(NimCheck, WordsThatAreNotUnderstoodNeverBlame) {
    EXPECT_THAT(check("nim", careless_game("The computer concedes victory.")), Says("unclear"));
    EXPECT_THAT(check("nim", careless_game("¡GANÓ!"), {"--pattern", "win=ganó"}), Says("pass"));
}

TEST(NimCheck, ATeachersLanguageFileIsRead) {
    const ScratchFolder folder;
    const Words dutch{
        "--language",
        folder.add("dutch.phrases", "\xEF\xBB\xBF@machine = computer\r\nwins: WHO wint\r\n")};
    EXPECT_THAT(check("nim", careless_game("De computer wint."), dutch), Says("fail wrong-winner"));
    EXPECT_THAT(run("nim check --language klingon -").errors, ::testing::HasSubstr("spanish"));
}

TEST(NimCheck, AResultMayAddressOneOfTwoPeople) {
    const std::string game =
        "Pile: 10\nAl, how many? 5\nPile: 5\nBo, how many? 2\nPile: 3\nAl, how many? 1\nPile: "
        "2\nBo, how many? 1\nPile: 1\n";
    EXPECT_THAT(check("nim", game + "Al you lost, sorry.\n"), Says("pass"));
    EXPECT_THAT(check("nim", game + "Congratulations Al, you won!\n"), Says("fail wrong-winner"));
}

TEST(NimCheck, AnyAnswerMayTakeTheLastMarbleUnlessSomeAreRefusedThere) {
    const auto checked = [](const std::string& last) {
        const std::string turns =
            "Pile: 7\nHow many? 1\nPile: 6\nI take 2\nPile: 4\nHow many? 2\nPile: 2\nI take "
            "1\nPile: 1\nHow many? ";
        return check("nim", turns + "1\nI win\n" + turns + last + "I win\n",
                     {"--take", "1..2", "--pile", "7"});
    };
    EXPECT_THAT(checked("2\n"), Says("pass"));
    EXPECT_THAT(checked("5\nInvalid. How many? 2\n"), Says("fail illegal-move-accepted"));
}

TEST(NimCheck, ItIsTheComputerThatTookTheLastMarble) {
    EXPECT_THAT(check("nim", careless_game("The CPU took the last marble, so it loses.")),
                Says("pass"));
}

TEST(NimCheck, ReadsAResultThatLeavesOutItsSubject) {
    EXPECT_THAT(check("nim", careless_game("Computor picks the last one, and loses!")),
                Says("pass"));
    EXPECT_THAT(check("nim", careless_game("You pick the last one, and lose!")),
                Says("fail wrong-winner"));
}

TEST(NimCheck, AComputerThatMovesAfterTheResultIsNoNewGame) {
    const std::string game =
        "Pile: 10\nTake how many? 3\nPile: 7\nComputer takes 3.\nPile: 4\n"
        "Take how many? 4\nPile: 0\nYou win!\n";
    const Words rules{"--take", "1..4", "--last", "wins"};
    EXPECT_THAT(check("nim", game + "Computer takes 2.\nPile: -2\n", rules),
                Says("fail illegal-computer-move"));
    EXPECT_THAT(check("nim", game + "Computer takes 2.\nPile: 18\n", rules), Says("pass"));
}

TEST(NimCheck, TextThatIsCutOffAtAnyLineIsNeverBlamed) {
    const std::string text = two_games();
    for (std::size_t cut = text.find('\n'); cut != std::string::npos;
         cut = text.find('\n', cut + 1)) {
        for (const std::string& part : {text.substr(0, cut), text.substr(cut + 1)}) {
            EXPECT_THAT(check("nim", part)["faults"], ::testing::IsEmpty()) << part;
        }
    }
}

TEST(NimCheck, WhatLiesBetweenTwoRunsBelongsToNeitherGame) {
    const std::string played_out = "Take how many? 1\n";
    for (const std::string& between :
         Words{"Well played.\nNever take the last one or you lose.",
               "You win!\nThe computer took 95 marbles in total.",
               "Keep playing? (y/n) y\nPile: 1\nComputer takes 1.\nYou win!"}) {
        EXPECT_THAT(check("nim", careless_game(between) + careless_game("You win!"))["faults"],
                    ::testing::IsEmpty())
            << between;
    }
    const std::string lost = "Pile: 10\nTake how many? 5\nComputer takes 2.\nPile: 3\n" +
                             played_out + "Computer takes 1.\nPile: 1\n" + played_out +
                             "Hard luck.\n";
    EXPECT_THAT(check("nim", lost + lost), Says("unclear"));
}

TEST(NimCheck, AGameMayOpenWithAMoveBeforeAnyPile) {
    const std::string shown =
        "Take how many? 2\nPile: 3\nComputer takes 1.\nPile: 2\nTake how many? 1\nPile: 1\nYou "
        "win!\n";
    const std::string unshown = "Take how many? 2\nComputer takes 1.\nTake how many? 1\nYou win!\n";
    EXPECT_THAT(check("nim", shown + shown, {"--pile", "5"}), Says("pass"));
    EXPECT_THAT(check("nim", unshown + unshown, {"--pile", "5"}), Says("pass"));
    const std::string terse =
        "> 2\nPile: 3\nComputer takes 1.\nPile: 2\n> 1\nPile: 1\nComputer takes 1.\nPile: 0\nYou "
        "win!\n";
    EXPECT_THAT(check("nim", terse + terse, {"--pile", "5"}), Says("pass"));
}

TEST(NimCheck, ANewGameAfterAnEarlyResultIsNoMove) {
    const std::string early =
        "Pile: 40\nTake how many? 20\nPile: 20\nComputer takes 5.\nPile: 15\nTake how many? "
        "7\nPile: 8\nYou win!\n";
    EXPECT_THAT(check("nim", early + careless_game("You win!")), Says("fail wrong-winner"));
}

TEST(NimCheck, LimitsAndOldNewsAreNoMoves) {
    for (const std::string opening :
         {"Minimum number of marbles: 10\nMaximum number of marbles: 40\n",
          "Pile: 10\nYour last move: 0\nComputer's last move: 0\n", "Half of the pile is 5\n"}) {
        EXPECT_THAT(check("nim", opening + careless_game("You win!")), Says("pass")) << opening;
    }
}

TEST(NimCheck, ATurnThatIsTakenBackIsNoWrongCount) {
    const std::string flags = "nim --pile 12 --first human --computer smart";
    EXPECT_THAT(check("nim", run(flags, "c\nAl\n2\nundo\n5\n3\n1\n").output), Says("unclear"));
    EXPECT_THAT(check("nim", run(flags, "c\nAl\nundo\nhelp\n5\n3\n1\n").output), Says("pass"));
}

TEST(NimCheck, AMoveGivenAsWhatToLeaveIsUnclear) {
    EXPECT_THAT(
        check("nim", "Pile: 10\nHow many do you leave? (5-9) 7\nPile: 7\nI take 1.\nPile: 6\n"),
        Says("unclear"));
}

TEST(NimCheck, ANameKeepsItsDigits) {
    const std::string game = careless_game("You win!", "C3P0, how many do you take? ");
    EXPECT_EQ(check("nim", doctored("2\nPile: 7\nComputer takes 3", "1\nPile: 8\nComputer takes 4",
                                    game))["missed_wins"][0]["player"],
              "C3P0");
}

TEST(Check, DotsThatAWordProcessorJoinedAreStillCells) {
    std::string text = contents_of(sample_path("walk-bounce.txt"));
    while (text.find("...") != std::string::npos) {
        text = doctored("...", "…", text);
    }
    EXPECT_THAT(check("walk", text), Says("pass"));
}

TEST(Check, SoAreHyphens) {
    EXPECT_THAT(
        check("walk", "P————-\nRolled 3\n—-P———\nRolled 3\n———P—-\nRolled 3\n————-P\n3 rounds\n"),
        Says("pass"));
}

/// Returns a session of nimwalk's own, in which every move is preceded by bad answers.
std::string own_session(const std::string& flags, const std::string& players) {
    std::string input = players;
    for (int i = 0; i < 40; ++i) {
        input += "0\n-5\n999\n2.5\n3x\nabc\n\n" + std::string(40, '9') + "\n3\n1\np\n";
    }
    return run("nim " + flags, input).output;
}

TEST(NimCheck, NimwalksOwnSessionsPassWhoeverPlays) {
    for (const std::string players :
         {"C\nAlice\n", "C\nMary Ann\n", "C\nAgent 47\n", "C\nZoë\n", "C\nComputer\n",
          "H\nAlice\nBob\n", "H\nAnn Lee\nBob Lee\n", "H\nA\nB\n", "H\nPlayer 1\nPlayer 2\n"}) {
        for (const std::string& text : as_people_paste(own_session("--seed 3", players))) {
            const auto report = check("nim", text);
            EXPECT_THAT(report, Says("pass")) << players;
            EXPECT_GE(report["games"], 2) << players;
        }
    }
    EXPECT_THAT(check("nim", own_session("--seed 3 --computer smart --hints --review", "C\nAl\n")),
                Says("pass"));
    EXPECT_THAT(check("nim", own_session("--seed 3 --take 1,3,4 --last wins", "C\nAl\n"),
                      {"--take", "1,3,4", "--last", "wins"}),
                Says("pass"));
}

TEST(NimCheck, TellsTwoPeopleApart) {
    const std::string text = own_session("--seed 3", "H\nAlice\nBob\n");
    const bool alice_won = text.find("*** Alice") < text.find("*** Bob");
    EXPECT_THAT(check("nim", alice_won ? doctored("*** Alice", "*** Bob", text)
                                       : doctored("*** Bob", "*** Alice", text)),
                Says("fail wrong-winner"));
}

TEST(NimCheck, TwoNumbersInTheRulesAreNoPiles) {
    const std::string game =
        "A go removes 2 to 5 stones from one pile.\nThe game starts with 14 stones.\n"
        "There are 14 stones left.\nHow many do you take? 5\nThere are 9 stones left.\n"
        "The computer takes 4.\nThere are 5 stones left.\nHow many do you take? 3\n"
        "There are 2 stones left.\nThe computer takes 2.\nYou win!\n";
    EXPECT_THAT(check("nim", game, {"--take", "2..5"}), Says("pass"));
}

TEST(NimCheck, AnOfferToTryAgainRefusesNoTakeThatWasSaidBack) {
    const std::string game =
        "There are 12 stones left.\nHow many do you take? 6\nYou take 6. There are 6 stones left.\n"
        "The computer takes 3. There are 3 stones left.\nHow many do you take? 1\n"
        "You take 1. There are 2 stones left.\nThe computer takes 1. There are 2 stones left.\n"
        "How many do you take? 1\nYou take 1. There are 1 stones left.\nYou win! Try again?\n";
    EXPECT_EQ(check("nim", game)["checks"]["legal-moves"]["result"], "held");
}

class PastedNim : public ::testing::TestWithParam<Dialect> {};
INSTANTIATE_TEST_SUITE_P(, PastedNim, ::testing::ValuesIn(nim_dialects()), name_of_dialect);

TEST_P(PastedNim, ARightGamePassesAndIsNeverBlamedHoweverItIsPasted) {
    int unclear = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        const auto texts = as_people_paste(transcript_of("nim", GetParam().settings, seed));
        EXPECT_THAT(check("nim", texts[0]), Says("pass")) << texts[0];
        EXPECT_THAT(check("nim", texts[1]), Says("pass")) << texts[1];
        const auto flat = check("nim", texts[2]);
        EXPECT_THAT(flat["faults"], ::testing::IsEmpty()) << texts[2];
        unclear += flat["verdict"] == "unclear" ? 1 : 0;
    }
    // Run into one line, these leave some answers beside a number that they could belong with.
    const std::map<std::string, int> most_unclear{
        {"menus", 2},
        {"keys_after_labels_and_seats_above_questions", 3},
        {"nonsense_but_for_the_result", 8},
        {"numbered_players", 9},
        {"rules_and_name", 6}};
    const std::string& name = GetParam().name;
    EXPECT_LE(unclear, most_unclear.contains(name) ? most_unclear.at(name) : 0);
}

TEST_P(PastedNim, AWrongWinnerIsFound) {
    const std::string text =
        transcript_of("nim", joined(GetParam().settings, {"fault=winner"}), 1) +
        transcript_of("nim", joined(GetParam().settings, {"fault=winner"}), 2) +
        transcript_of("nim", joined(GetParam().settings, {"fault=winner"}), 3);
    EXPECT_THAT(check("nim", text), Says("fail wrong-winner")) << text;
}

TEST(Check, ScrambledTranscriptsNeverBreakTheReaders) {
    const std::string source =
        two_games() + contents_of(sample_path("walk-bounce.txt")) +
        "-99999999999999999999 \xff\xe2 Traceback (most recent play again? 1) smart";
    Random random(7);
    int faults = 0;
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int piece = 0; piece < 30; ++piece) {
            text += source.substr(random.below(source.size()), random.below(80));
        }
        for (const referee::Report& report :
             {referee::check_nim(text, {}), referee::check_walk(text, {})}) {
            for (const referee::Fault& fault : report.faults) {
                EXPECT_TRUE(is_utf8(fault.example) && !fault.message.empty()) << text;
                ++faults;
            }
        }
    }
    EXPECT_GT(faults, 0);
}

}  // namespace
}  // namespace nimwalk::testing
