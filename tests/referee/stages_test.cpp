// Each stage of the referee by itself, with no program to run.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "nimwalk/errors.hpp"
#include "referee/experiment/menu_map.hpp"
#include "referee/experiment/nim/opponent.hpp"
#include "referee/infer/nim/reading.hpp"
#include "referee/infer/walk/reading.hpp"
#include "referee/report/judge.hpp"

namespace nimwalk::referee {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<std::string> token_texts(std::string_view text) {
    std::vector<std::string> texts;
    for (const Token& token : tokens_of(text)) {
        texts.push_back(token.text);
    }
    return texts;
}

TEST(TextStage, FoldsCaseInAnyAlphabetAndKeepsSignsApart) {
    EXPECT_THAT(token_texts("¡GANÓ Sam's -5 ΝΙΚΗΣ 2.5"),
                ElementsAre("¡", "ganó", "sam", "'s", "-5", "νικησ", "2.5"));
}

TEST(TextStage, ALanguageFileAddsMeaningsAndIsRefusedByItsLine) {
    Phrasebook phrasebook;
    phrasebook.add_language("# Dutch\n@over = over resterend\npile: nog # @over\n", "dutch");
    const Passage passage = CueFinder(phrasebook, nim_numbers()).read("Nog 7 OVER");
    EXPECT_EQ(passage.sentences.at(0).meaning_in(Family::number), Meaning::pile);
    for (const std::string line : {"pile: nog over", "heap: # over", "pile: # @nothing", "nog"}) {
        EXPECT_THAT([&] { phrasebook.add_language("\n" + line, "dutch"); },
                    ThrowsMessage<Refusal>(HasSubstr("line 2")));
    }
}

Question question_in(std::string_view text) {
    const Phrasebook phrasebook;
    CueFinder finder(phrasebook, nim_numbers());
    return read_question(text, finder.read(text), finder);
}

TEST(TextStage, ReadsAMenuInEachLayout) {
    for (const char* menu :
         {"H) Human-Human  C) Computer-Human\n> ", "Two players (H)\nThe computer (C)\nChoose: ",
          "Enter H for two players or C for the computer: "}) {
        const Question question = question_in(menu);
        ASSERT_EQ(question.options.size(), 2) << menu;
        EXPECT_EQ(question.options[0].key, "H");
        EXPECT_EQ(question.options[0].meaning, Meaning::two_people);
        EXPECT_EQ(question.options[1].meaning, Meaning::computer);
    }
}

TEST(TextStage, AListOfBareWordsIsAMenu) {
    const Question question = question_in("Which opponent?\n • EASY\n • HARD\n");
    ASSERT_EQ(question.options.size(), 2);
    EXPECT_EQ(question.options[0].key, "EASY");
    EXPECT_EQ(question.options[0].meaning, Meaning::weak_level);
    EXPECT_EQ(question.options[1].meaning, Meaning::hard_level);
}

TEST(TextStage, KnowsTheWaysToAskAName) {
    for (const char* text :
         {"What is the first player called: ", "Input the names of the players:"}) {
        EXPECT_EQ(question_in(text).topic, Meaning::ask_name) << text;
    }
}

TEST(InferStage, FindsRolesFromArithmeticAlone) {
    const NimExercise exercise;
    const OnePile rules(exercise.rules);
    Recordings recordings({exercise.phrasebook, nim_numbers()});
    const Recording& run =
        recordings.begin_run({"Zorp 40\nHow many? 9\nGlim 11\nWug 500\nZorp 20\nHow many? 3\nGlim "
                              "8\nWug 77\nZorp 9\nHow many? 2\nGlim 3\nZorp 4\n"});
    recordings.add_output(recordings.finder().read(run.transcript.text), 0);
    EXPECT_THAT(best_roles(recordings, nim_role_model(exercise, rules)),
                ElementsAre(Meaning::pile, Meaning::move, Meaning::take, Meaning::ignore));
}

TEST(InferStage, AnIllegalTakeMayBeAppliedOrAskedAgain) {
    const OnePile rules{nim::Rules()};
    const Utterance answer{.value = 9};
    const auto taken = [&](Marbles shown) {
        const Utterance pile{.at = 1, .value = shown};
        return explain({.answer = &answer, .pile_before = 10, .piles = {&pile}}, rules)->taken;
    };
    EXPECT_EQ(taken(1), 9);
    EXPECT_EQ(taken(10), std::nullopt);
}

TEST(InferStage, CutsPastedWalksIntoGames) {
    const WalkExercise exercise;
    const std::string game =
        "Position 1\nRolled 3\nPosition 4\nRolled 3\nPosition 7\nRolled 3\nPosition 10\n";
    const Recordings recordings = record_walks({{game + game}}, exercise);
    const WalkReading reading = read_walk(recordings, exercise, {});
    ASSERT_EQ(reading.games.size(), 2);
    EXPECT_TRUE(reading.games[0].is_over && reading.games[1].is_over);
    EXPECT_EQ(reading.games[1].rounds, 3);
}

TEST(ReportStage, AFaultCountsOnlyIfEveryReadingAgrees) {
    const Transcript run{"You win!\n"};
    const Result broken = Result::broken({{FaultKind::wrong_winner, {&run, {0, 9}}, 0, "Wrong."}});
    const auto verdict = [](std::vector<Result> results, bool is_ambiguous) {
        const Reading reading{.is_pasted = true, .games_played = 1};
        const std::set<std::string> required;
        Judge judge(reading, is_ambiguous, required);
        judge.weigh({"winner"}, std::move(results));
        return std::move(judge).judgement().report.verdict(false);
    };
    EXPECT_EQ(verdict({broken, broken}, false), Verdict::fail);
    EXPECT_EQ(verdict({broken, Result::held("")}, false), Verdict::unclear);
    EXPECT_EQ(verdict({Result::held(""), broken}, false), Verdict::unclear);
    EXPECT_EQ(verdict({broken}, true), Verdict::unclear);
    EXPECT_EQ(verdict({Result::held(""), Result::held("")}, false), Verdict::pass);
}

TEST(ReportStage, TheExampleOfADoubtEndsWhereItArose) {
    const Transcript run{"Pile 9\nI take 7\nPile 2\n"};
    const Sighting seen{FaultKind::illegal_computer_move, {&run, {0, run.text.size()}}, 14, "No."};
    const Reading reading{.is_pasted = true, .games_played = 1};
    const std::set<std::string> required;
    Judge judge(reading, false, required);
    judge.weigh({"computer-moves"}, {Result::broken({seen}), Result::held("")});
    EXPECT_EQ(std::move(judge).judgement().report.doubts.at(0).example, "Pile 9\nI take 7\n");
}

TEST(InferStage, AWalkThatCannotBeFollowedIsShownUpToThere) {
    const WalkExercise exercise;
    const Recordings recordings =
        record_walks({{"Position 1\nRolled 3\nPosition 6\nRolled 1\nPosition 7\n"}}, exercise);
    const Scene scene = read_walk(recordings, exercise, {}).gaps.at(0).scene;
    EXPECT_EQ(scene.run->view(scene.span), "Position 1\nRolled 3\nPosition 6");
}

TEST(ReportStage, AProvokedFaultMustBeProvokedAgain) {
    const Transcript run{.text = "0\n", .stop = Stop::waiting};
    const Sighting once{FaultKind::illegal_move_accepted, {&run, {0, 2}}, 0, "Accepted."};
    const Reading reading{.games_played = 1};
    const std::set<std::string> required;
    Judge judge(reading, false, required);
    judge.weigh({"illegal-moves", "", Need::in_grade, Experiment::probes, true},
                {Result::broken({once})});
    const Judgement judgement = std::move(judge).judgement();
    EXPECT_EQ(judgement.report.verdict(false), Verdict::unclear);
    EXPECT_TRUE(judgement.wanted.contains(Experiment::probes));
}

TEST(ReportStage, AFaultThatIsRarerThanTheGamesLostIsADoubt) {
    const Transcript run{"Pile 9\nPile 7\nPile 5\nPile 3\n"};
    const auto verdict = [&run](std::size_t losses) {
        Reading reading{.is_pasted = true, .games_played = 9};
        reading.gaps.assign(losses, lost_game({&run, {7, 14}}, "pile"));
        const std::set<std::string> required;
        Judge judge(reading, false, required);
        judge.weigh({"counts"},
                    {Result::broken({{FaultKind::wrong_count, {&run, {0, 7}}, 0, "No."}})});
        return std::move(judge).judgement().report.verdict(false);
    };
    EXPECT_EQ(verdict(4), Verdict::fail);
    EXPECT_EQ(verdict(5), Verdict::unclear);
}

TEST(InferStage, TheFoldKeepsNothingPastASlipButItsWeight) {
    const OnePile rules{nim::Rules()};
    CourseFold fold(rules, false);
    for (const Event& event :
         std::vector<Event>{Opening{20}, Checked{false, 20}, Answered{}, Checked{true, 11},
                            Play{Play::Source::answered, 20, 4}, Play{Play::Source::stated, 16, 5},
                            Slip{.pile = 11, .shown = 12}, Play{Play::Source::stated, 12, 9}}) {
        fold.add(event);
    }
    const Course course = std::move(fold).finished();
    EXPECT_EQ(course.plays.size(), 2);
    EXPECT_EQ(course.slip->shown, 12);
    EXPECT_EQ(course.fitness.misfits, 2);
}

TEST(ExperimentStage, TriesZeroAtTheLastMarbleBeforeAndAfterTooMany) {
    const OnePile rules(nim::Rules("1..2", "loses"));
    Random random(1);
    const Opponent opponent(rules, random);
    EXPECT_EQ(opponent.illegal_take(0, 1, 0), 0);
    EXPECT_EQ(opponent.illegal_take(0, 1, 2), 2);
    EXPECT_EQ(opponent.illegal_take(0, 1, 3), 0);
    EXPECT_EQ(opponent.illegal_take(0, 1, 4), std::nullopt);
}

TEST(ExperimentStage, TriesAListedTakeThatIsLargerThanThePile) {
    const OnePile rules(nim::Rules("2,3,5,7", "wins"));
    Random random(1);
    EXPECT_EQ(Opponent(rules, random).illegal_take(0, 4, 2), 5);
}

TEST(ExperimentStage, SilenceAfterOneNameAsksForAnother) {
    Random random(1);
    MenuMap map(random, false);
    const std::string asked = "Input the names of the two players:\n";
    EXPECT_EQ(map.choose(question_in(asked), asked, {"30"}, Meaning::none)->text, "Sam");
    EXPECT_EQ(map.choose(question_in(""), "", {"30"}, Meaning::none)->text, "Kim");
}

TEST(ExperimentStage, EntersEveryModeButNoDetourAndGivesUpDeadEnds) {
    const std::string menu = "1. Computer\n2. Two players\n3. Zorp\n4. Rules\n5. Quit\n> ";
    const Question question = question_in(menu);
    Random random(1);
    MenuMap map(random, false);
    std::map<std::string, int> chosen;
    for (int run = 0; run < 40; ++run) {
        const std::string key = map.choose(question, menu, {}, Meaning::none)->text;
        ++chosen[key];
        if (key != "3") {
            map.note_play();
        }
        map.close_run();
    }
    EXPECT_EQ(chosen.size(), 3);
    EXPECT_GT(chosen["1"], chosen["2"]);
    EXPECT_GT(chosen["2"], 2);
    EXPECT_EQ(chosen["3"], 2);
}

}  // namespace
}  // namespace nimwalk::referee
