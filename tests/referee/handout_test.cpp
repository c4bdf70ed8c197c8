// The whole handout: every mode, the scores, replays, and what --require demands.
#include "referee/students.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

Words classroom_handout() {
    return {"mode=H) Human-Human  C) Computer-Human\n> ",
            "mode_keys=HC",
            "name=Name of the player: ",
            "first_name=Name of the first player: ",
            "second_name=Name of the second player: ",
            "smart=Smart Computer",
            "novice=Novice Computer",
            "start=Initial number of piles: {pile}.\n",
            "ask={player}, how many marbles do you take? (min=1, max={max}) ",
            "refuse=That is not allowed.\n",
            "echo=There are {pile} marbles left.\n",
            "took={player} takes {take} marbles.\nThere are {pile} marbles left.\n",
            "win=*** {player} is the winner! ***\n",
            "standing=Player Name: {player}, Number of Plays: {plays}, Score: {score}\n",
            "again=P)lay again  Q)uit\n> ",
            "again_keys=PQ",
            "new_set=N)ew play set  E)xit\n> ",
            "new_set_keys=NE"};
}

Words reworded_handout() {
    return {"hello=~~ Stones 2 ~~\n",
            "mode=1. Two players\n2. Against the machine\nYour choice: ",
            "mode_keys=12",
            "name=What is your name? ",
            "first_name=Player 1, enter your name: ",
            "second_name=Player 2, enter your name: ",
            "smart=Smart Bot",
            "novice=Random Bot",
            "start=The heap starts with {pile} stones.\n",
            "ask=It is {player}'s turn. Remove 1 to {max}: ",
            "refuse=No.\n",
            "echo={player} removed {take}, leaving {pile}.\n",
            "took={player} removed {take}, leaving {pile}.\n",
            "win=Game over, {player} wins.\n",
            "standing={player} has won {score} of {plays} games\n",
            "again=Another round? (y/n) ",
            "again_keys=yn",
            "new_set=1. Start over with new players\n2. Exit\n",
            "new_set_keys=12"};
}

Words spanish_handout() {
    return {"mode=1) Humano contra humano\n2) Humano contra la máquina\n> ",
            "mode_keys=12",
            "name=¿Cómo te llamas? ",
            "first_name=Nombre del primer jugador: ",
            "second_name=Nombre del segundo jugador: ",
            "smart=Máquina Inteligente",
            "novice=Máquina Novata",
            "start=Montón inicial: {pile}\n",
            "ask={player}, ¿cuántas canicas quitas? (1 a {max}) ",
            "refuse=Movimiento inválido.\n",
            "echo=Quedan {pile} canicas.\n",
            "took={player} quita {take}. Quedan {pile} canicas.\n",
            "win=¡GANÓ {player}!\n",
            "standing={player} - Partidas: {plays}, Puntos: {score}\n",
            "again=¿Jugar otra vez? (s/n) ",
            "again_keys=sn",
            "new_set=1) Nueva serie\n2) Salir\n> ",
            "new_set_keys=12"};
}

class Handout : public ::testing::TestWithParam<Dialect> {
protected:
    static Words flags(Words more) {
        return GetParam().name == "spanish" ? joined(std::move(more), {"--language", "spanish"})
                                            : more;
    }
    static Words settings(const std::string& fault) {
        return joined(GetParam().settings, {"fault=" + fault});
    }
    static nlohmann::json graded(const std::string& fault, const Words& more = {}) {
        return grade_student("handout", settings(fault), flags(more));
    }
};

INSTANTIATE_TEST_SUITE_P(, Handout,
                         ::testing::Values(Dialect{"classroom", classroom_handout()},
                                           Dialect{"reworded", reworded_handout()},
                                           Dialect{"spanish", spanish_handout()}),
                         name_of_dialect);

TEST_P(Handout, EveryCheckHoldsForARightProgram) {
    const auto report = graded("", {"--require", "all", "--strict"});
    EXPECT_THAT(report, Says("pass"));
    EXPECT_EQ(report["checks"].size(), 18);
    for (const auto& [name, check] : report["checks"].items()) {
        EXPECT_EQ(check["result"], "held") << name << ": " << check["reason"];
    }
}

TEST_P(Handout, WhatAProgramShowsIsAlwaysChecked) {
    for (const auto& [fault, kind, check] :
         std::vector<std::array<std::string, 3>>{{"humans-crash", "crash", "no-crash"},
                                                 {"humans-winner", "wrong-winner", "two-humans"},
                                                 {"third-game", "crash", "no-crash"},
                                                 {"loser-scores", "wrong-score", "scores"},
                                                 {"loser-unplayed", "wrong-score", "scores"},
                                                 {"old-scores", "wrong-score", "scores"},
                                                 {"prompt", "wrong-prompt", "prompts"}}) {
        const auto report = graded(fault, {"--games", "24"});
        EXPECT_THAT(report, Says("fail " + kind)) << fault;
        EXPECT_EQ(report["checks"][check]["result"], "broken") << fault;
    }
}

TEST(Require, WhatAHandoutDemandsIsCheckedOnlyThen) {
    const auto graded = [](const std::string& fault, const Words& flags) {
        return grade_student("handout", joined(classroom_handout(), {"fault=" + fault}), flags);
    };
    for (const auto& [fault, kind, check] : std::vector<std::array<std::string, 3>>{
             {"novice-takes-one", "novice-not-random", "novice"},
             {"perfect-novice", "novice-not-random", "novice"},
             {"no-smart", "missing-feature", "smart"},
             {"no-humans", "missing-feature", "two-humans"},
             {"no-scores", "missing-feature", "scores"},
             {"no-replay", "missing-feature", "play-again"},
             {"no-new-set", "missing-feature", "new-set"},
             {"same-pile", "wrong-replay", "play-again"},
             {"idle-replay", "wrong-replay", "play-again"}}) {
        const auto report = graded(fault, {"--require", "all"});
        EXPECT_THAT(report, Says("fail " + kind)) << fault;
        EXPECT_EQ(report["checks"][check]["result"], "broken") << fault;
        EXPECT_THAT(graded(fault, {"--games", "8"}), Says("pass")) << fault;
    }
}

TEST_P(Handout, ScoresAndLimitsAreCheckedInATranscriptToo) {
    const auto checked = [](const std::string& fault) {
        return check("nim", transcript_of("handout", settings(fault), 2), flags({}));
    };
    EXPECT_THAT(checked(""), Says("pass"));
    EXPECT_THAT(checked("loser-scores"), Says("fail wrong-score"));
    EXPECT_THAT(checked("loser-unplayed"), Says("fail wrong-score"));
    EXPECT_THAT(checked("old-scores"), Says("fail wrong-score"));
    EXPECT_THAT(checked("prompt"), Says("fail wrong-prompt"));
}

TEST(Require, AFeatureThatMayHaveBeenMissedIsUntestedAndTheVerdictUnclear) {
    const auto report = grade_student(
        "handout", joined(classroom_handout(), {"mode=1) Zorp\n2) Blee\n> ", "mode_keys=32"}),
        {"--require", "two-humans", "--games", "8"});
    EXPECT_THAT(report, Says("unclear"));
    EXPECT_EQ(report["checks"]["two-humans"]["result"], "untested");
}

TEST(NimHandout, OneMistakeBreaksOneCheckAndLeavesNoneUntested) {
    for (const auto& [fault, check] :
         std::map<std::string, std::string>{{"accepts-zero", "illegal-moves"},
                                            {"humans-winner", "two-humans"},
                                            {"humans-crash", "two-humans"},
                                            {"winner", "winner"},
                                            {"third-game", "no-crash"},
                                            {"loser-scores", "scores"},
                                            {"double-score", "scores"},
                                            {"prompt", "prompts"}}) {
        SCOPED_TRACE(fault);
        const auto report = grade_student(
            "handout", joined(classroom_handout(), {"fault=" + fault}), {"--require", "all"});
        EXPECT_THAT(checks_that_are("broken", report), ::testing::ElementsAre(check));
        EXPECT_THAT(checks_that_are("untested", report), ::testing::IsSubsetOf({"text-input"}));
        EXPECT_THAT(report["doubts"], ::testing::IsEmpty());
    }
}

TEST(NimHandout, OneFaultLeavesTheDoubtsAboutOtherChecks) {
    const auto report = grade_student(
        "handout", joined(classroom_handout(), {"fault=accepts-zero", "win=Zorp!\n", "standing="}),
        {"--games", "8"});
    EXPECT_THAT(report, Says("fail illegal-move-accepted"));
    const auto doubt = report["doubts"].at(0);
    EXPECT_THAT(doubt["question"], StartsWith("Which words say that the player has"));
    EXPECT_EQ(doubt["flag"], "pattern");
}

TEST(TwoHumans, MayHaveTheirOnlyMovesMadeForThem) {
    const Words forced{"only_move={player} must take 1 marble.\nThere are {pile} marbles left.\n"};
    EXPECT_THAT(
        grade_student("handout", joined(classroom_handout(), forced), {"--require", "two-humans"}),
        Says("pass"));
}

TEST(TwoHumans, MayLoseATurnForAnIllegalMoveOnlyIfTheyAreTold) {
    const auto graded = [](const Words& settings) {
        return grade_student("handout", joined(classroom_handout(), settings), {"--games", "12"});
    };
    EXPECT_THAT(graded({"forfeit=1", "refuse=You miss this go.\n"}), Says("pass"));
    EXPECT_THAT(graded({"fault=humans-pass"}), Says("fail illegal-move-accepted"));
}

/// Each changes one part of the classroom's wording.
class RewordedHandout : public ::testing::TestWithParam<Dialect> {
protected:
    static nlohmann::json graded(const std::string& fault) {
        return grade_student(
            "handout", joined(joined(classroom_handout(), GetParam().settings), {"fault=" + fault}),
            {"--games", "10", "--require", "two-humans,scores,play-again"});
    }
};

INSTANTIATE_TEST_SUITE_P(
    , RewordedHandout,
    ::testing::Values(
        Dialect{"addressed",
                {"smart=CPU-1", "novice=Computer (Novice)", "win={player}, you have won!\n"}},
        Dialect{"unpunctuated",
                {"win={loser} you lost, better luck next time.\n", "ask=[{player}] take> "}},
        Dialect{"heading",
                {"win=Winner\n------\n{player}\n",
                 "standing={player}\n Plays: {plays}\n Score: {score}\n"}},
        Dialect{"table",
                {"win={loser} must take the last, so {player} gets a point\n",
                 "standing={player}\t{plays}\t{score}\n"}},
        Dialect{"reminder",
                {"ask=Emptying it loses!\n{player}, how many? ",
                 "standing={player}: {score}/{plays}\n"}},
        Dialect{"takes_alone", {"took={player} takes {take}\n", "echo={player} takes {take}\n"}},
        Dialect{"summary",
                {"first_name=First player: ", "second_name=Second player: ",
                 "win=Winner: {player}\nStarting pile: {first}\n",
                 "standing=Name: {player}\n Games played: {plays}\n Score: {score}\n"}},
        Dialect{"menus",
                {"mode=How many human players are there? ", "mode_keys=21",
                 "again=| 1.Same players |\n| 2.Stop |\n", "again_keys=12"}}),
    name_of_dialect);

TEST_P(RewordedHandout, PassesOnlyIfItIsRight) {
    EXPECT_THAT(graded(""), Says("pass"));
    EXPECT_NE(graded("humans-winner")["verdict"], "pass");
    EXPECT_NE(graded("loser-scores")["verdict"], "pass");
}

TEST(Menus, AreKnownByTheirQuestionsWhenTheirOptionsAreBare) {
    const auto graded = [](const Words& settings) {
        return grade_student("handout", joined(classroom_handout(), settings), {"--games", "16"});
    };
    EXPECT_THAT(
        graded({"new_set=Start a new play set? (y/n) ", "new_set_keys=yn", "fault=old-scores"}),
        Says("fail wrong-score"));
    EXPECT_THAT(graded({"mode=How many players (1 or 2)? ", "mode_keys=21", "fault=humans-crash"}),
                Says("fail crash"));
    EXPECT_NE(graded({"first_name=Host: ", "second_name=Guest: ", "start=",
                      "ask={pile} left. How many? "})["verdict"],
              "fail");
}

TEST(Require, AnUnknownNameIsRefusedWithTheKnownOnes) {
    const Outcome outcome = run("nim grade --require scores,speed -- true");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("play-again"));
}

TEST(Report, OpensWithTheVerdictAndShowsNoTraceOfAPass) {
    const Outcome outcome = run_words(
        joined({"nim", "grade", "--games", "4", "--"}, python("student.py", {"nim", "fragile"})));
    EXPECT_THAT(outcome.output, StartsWith("PASS: "));
    EXPECT_THAT(outcome.output,
                ::testing::ContainsRegex("winner +held +The right winner is named"));
    EXPECT_THAT(outcome.output, ::testing::ContainsRegex("text-input +broken"));
    EXPECT_THAT(outcome.output, ::testing::Not(HasSubstr("Traceback")));
}

TEST(Report, NamesWhyAProgramWillNotStart) {
    const ScratchFolder folder;
    EXPECT_THAT(run("nim grade -- no-such-program").errors, HasSubstr("not found"));
    EXPECT_THAT(run_words({"nim", "grade", "--", folder.add("nim.txt", "")}).errors,
                HasSubstr("not executable"));
    const auto doubt = [](const Words& command) -> std::string {
        return grade("nim", command)["doubts"][0]["message"];
    };
    EXPECT_THAT(doubt({python_program, "-S", folder.add("nim.py", "print 'Nim'\n")}),
                HasSubstr("SyntaxError"));
    EXPECT_THAT(doubt({java_program, "-cp", folder.path(), "Nim"}), HasSubstr("main class Nim"));
}

}  // namespace
}  // namespace nimwalk::testing
