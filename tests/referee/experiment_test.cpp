// Programs that nimwalk builds, so that their runs can be rewound and their draws seen.
#include "base/random.hpp"
#include "referee/students.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::IsSupersetOf;

using Settings = std::map<std::string, std::string>;

Settings with(Settings settings, const Settings& changes) {
    for (const auto& [key, value] : changes) {
        settings[key] = value;
    }
    return settings;
}

/// Faults of robustness are left out, since these programs have them all.
nlohmann::json grade_folder(const std::string& game, const ScratchFolder& folder,
                            const Words& flags) {
    const Outcome outcome = run_words(joined({game, "grade", "--json", folder.path()}, flags));
    nlohmann::json report = nlohmann::json::parse(outcome.output);
    std::erase_if(report["faults"].get_ref<nlohmann::json::array_t&>(),
                  [](const nlohmann::json& fault) { return fault["fails"] == false; });
    return report;
}

/// Grades students/worded.py.
nlohmann::json grade_worded(const Settings& settings, const Words& flags = {"--games", "30"}) {
    const ScratchFolder folder;
    folder.add("main.py", contents_of(std::string(written_students) + "/worded.py"));
    folder.add("settings.py", "SETTINGS = " + nlohmann::json(settings).dump() + '\n');
    return settings.at("game") == "walk"
               ? grade_folder("walk", folder, flags)
               : grade_folder("nim", folder, joined(flags, {"--pile", "10..20"}));
}

Settings english_nim() {
    return {{"game", "nim"},
            {"turn", "{pile} stones are left.\n"},
            {"ask", "How many do you take? "},
            {"took", "The computer takes {take}.\n"},
            {"win", "You win!\n"},
            {"lose", "You lose!\n"}};
}

/// Makes the words of a program that speaks no language.
class Babbler {
public:
    explicit Babbler(std::uint64_t seed) : random_(seed) {}

    Settings nim() {
        return with(setup(), {{"game", "nim"},
                              {"turn", one_of({"~ {pile}\n", "{pile} ~\n", "~: {pile} ~.\n"})},
                              {"ask", one_of({"~? ", "~ (1-{most}): ", "~\n"})},
                              {"took", one_of({"~ {take}.\n", "~ {take} ~\n"})},
                              {"win", one_of({"~!\n"})},
                              {"lose", one_of({"~!\n"})}});
    }

    Settings walk() {
        Settings settings =
            with(setup(), {{"game", "walk"},
                           {"move", one_of({"~ {roll} ~ {cell}\n", "~: {roll}\n~: {cell}\n"})},
                           {"end", one_of({"~ {rounds} ~.\n"})}});
        maybe_add(settings, "size", {"~? ", "~: "});
        return settings;
    }

private:
    Settings setup() {
        Settings settings;
        maybe_add(settings, "hello", {"~!\n", "~ 2024\n"});
        maybe_add(settings, "name", {"~? ", "~:\n"});
        maybe_add(settings, "age", {"~? ", "~: "});
        const std::vector<std::array<std::string, 2>> menus{{"1) ~\n2) ~\n> ", "1 2"},
                                                            {"~ (k/m)? ", "k m"},
                                                            {"~ 'zug' ~: ", "zug"},
                                                            {"~ Q ~\n", "Q"}};
        if (random_.below(4) > 0) {
            const auto& [menu, keys] = menus[random_.below(menus.size())];
            settings = with(settings, {{"menu", one_of({menu})}, {"keys", keys}});
        }
        return settings;
    }

    void maybe_add(Settings& settings, const std::string& key, const Words& layouts) {
        if (random_.coin()) {
            settings[key] = one_of(layouts);
        }
    }

    /// Returns one of the layouts, with one to three words for each "~".
    std::string one_of(const Words& layouts) {
        std::string text;
        for (const char sign : layouts[random_.below(layouts.size())]) {
            text += sign == '~' ? words() : std::string(1, sign);
        }
        return text;
    }

    std::string words() {
        const auto letter = [this](std::string_view all) { return all[random_.below(all.size())]; };
        std::string text;
        for (std::uint64_t left = random_.between(1, 3); left > 0; --left) {
            text += {letter("zvkg"), letter("aou"), letter("rlm"), letter("zvkg"), letter("aou")};
            text += left > 1 ? " " : "";
        }
        return text;
    }

    Random random_;
};

class Nonsense : public ::testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(, Nonsense, ::testing::Range<std::uint64_t>(0, 12));

TEST_P(Nonsense, NimIsJudgedOnItsMovesCountsAndRange) {
    const Settings settings = Babbler(GetParam()).nim();
    SCOPED_TRACE(::testing::PrintToString(settings));
    // Only words can say which of its two last lines is the win.
    const auto right = grade_worded(settings);
    EXPECT_THAT(right, Says("unclear"));
    EXPECT_THAT(checks_that_are("held", right), IsSupersetOf({"computer-moves", "legal-moves",
                                                              "illegal-moves", "counts", "start"}));
    const std::vector<std::array<std::string, 2>> faults{{"half-up", "illegal-computer-move"},
                                                         {"accepts-all", "illegal-move-accepted"},
                                                         {"count", "wrong-count"},
                                                         {"start", "start-out-of-range"}};
    const auto& [fault, kind] = faults[GetParam() % faults.size()];
    EXPECT_THAT(grade_worded(with(settings, {{"fault", fault}})), Says("fail " + kind));
}

TEST_P(Nonsense, AWalkIsJudgedOnItsStepsAndDie) {
    const Settings settings = Babbler(GetParam()).walk();
    SCOPED_TRACE(::testing::PrintToString(settings));
    const auto right = grade_worded(settings);
    EXPECT_THAT(right, Says("pass"));
    EXPECT_THAT(checks_that_are("held", right),
                IsSupersetOf({"steps", "bounce", "die-range", "die-fair", "round-count"}));
    const std::vector<std::array<std::string, 2>> faults{
        {"stays", "wrong-bounce"}, {"wide", "roll-out-of-range"}, {"narrow", "unfair-die"}};
    const auto& [fault, kind] = faults[GetParam() % faults.size()];
    EXPECT_THAT(grade_worded(with(settings, {{"fault", fault}})), Says("fail " + kind));
}

TEST(Rewinding, AGuessThatChangesTheRulesIsNeverTrusted) {
    EXPECT_THAT(grade_worded({{"game", "walk"},
                              {"faces", "Zorp? "},
                              {"move", "You rolled {roll} and are on {cell}\n"}}),
                Says("unclear"));
    EXPECT_THAT(grade_worded(with(english_nim(), {{"limit", "Zorp? "}}))["faults"],
                ::testing::IsEmpty());
}

TEST(Draws, StandInForRollsThatAreNeverPrinted) {
    const Settings silent{{"game", "walk"}, {"move", "You are on {cell}\n"}};
    EXPECT_THAT(grade_worded(silent), Says("pass"));
    EXPECT_THAT(grade_worded(with(silent, {{"fault", "stays"}})), Says("fail wrong-bounce"));
    EXPECT_THAT(grade_worded(with(silent, {{"fault", "wide"}})), Says("unclear"));
}

TEST(Draws, WhatIsSaidOfCellsBeforeTheFirstIsALegend) {
    EXPECT_THAT(grade_worded({{"game", "walk"},
                              {"hello", "Pits at square 4, and at square 7\n"},
                              {"before", "Pits at square 4, and at square 7\n"},
                              {"move", "You rolled {roll} and are at square {cell}\n"}}),
                Says("pass"));
}

TEST(Draws, AFaultOfOneDrawInSevenAtOnePileIsFoundByDefault) {
    EXPECT_THAT(grade_worded(with(english_nim(), {{"fault", "one-draw-in-seven"}}), {}),
                Says("fail illegal-computer-move"));
}

TEST(Match, ItsWinnerIsNotTakenForTheLastGames) {
    const Settings match = with(english_nim(), {{"game", "match"},
                                                {"win", "A point for you.\n"},
                                                {"lose", "A point for the computer.\n"},
                                                {"match_won", "You win!\n"},
                                                {"match_lost", "The computer wins!\n"}});
    EXPECT_THAT(grade_worded(match, {"--games", "100"}), Says("pass"));
    EXPECT_THAT(grade_worded(with(
                    match, {{"win", "You won.\n"}, {"lose", "You lost.\n"}, {"fault", "winner"}})),
                Says("fail wrong-winner"));
}

TEST(Contrast, WordsThatFollowOnlyThePlayersWinsNameThePlayer) {
    EXPECT_THAT(grade_worded(with(english_nim(), {{"win", "Zorp!\n"}})), Says("pass"));
    EXPECT_THAT(grade_worded(with(english_nim(), {{"win", ""}})), Says("unclear"));
}

TEST(Replies, OneThatKillsTheProgramWhereAnotherServesIsOurMistake) {
    for (const Settings& asks :
         std::vector<Settings>{{{"again", "Type 1 and hit Enter"}},
                               {{"again", "Play again? Type 1 and hit Enter"}},
                               {{"again", "Hit Enter after a 1"}},
                               {{"retry", "Type 1 and hit Enter"}}}) {
        EXPECT_THAT(grade_worded(with(english_nim(), asks)), Says("pass")) << asks.begin()->second;
    }
}

TEST(Replies, ALongGuessThatIsReadSignBySignConvictsOfNoHang) {
    const ScratchFolder folder;
    folder.add("main.py", R"(import random
cell, unread = 1, ""
while cell != 10:
    unread = (unread or input("Zork valu? ") or " ")[1:]
    roll = random.randint(1, 3)
    cell = 10 - abs(10 - cell - roll)
    print(f"Rolled {roll}, now on {cell}")
if unread:
    print("Gorka zumva\n" * 300_000)
)");
    EXPECT_THAT(grade_folder("walk", folder, {"--games", "20"})["faults"], ::testing::IsEmpty());
}

TEST(TwoNames, AreNotToldApartByAGameOfOneMove) {
    const ScratchFolder folder;
    folder.add("main.py", R"(import random
names = [input("Name of the first rower? "), input("Name of the second rower? ")]
pile = random.randint(1, 6)
print(f"The game starts with {pile} shells.")
while pile > 0:
    take = 0
    while not 1 <= take <= max(1, pile // 2):
        take = int(input(f"{names[0]} How many shells do you want? "))
    pile -= take
    print(f"There are {pile} shells left.")
    names.reverse()
print(f"{names[0]}, well done! you won.")
)");
    EXPECT_THAT(grade_folder("nim", folder, {"--games", "40", "--pile", "1..6"}), Says("pass"));
}

TEST(Draws, ALoadedDieIsFoundThoughEachRollWaitsForAKey) {
    const Settings walk{{"game", "walk"},
                        {"pause", "Press Enter to roll."},
                        {"fault", "loaded"},
                        {"move", "Rolled {roll}, now on {cell}\n"}};
    EXPECT_THAT(grade_worded(walk), Says("fail unfair-die"));
}

TEST(Options, TheOnlyWayToMeetTheComputerIsNoOtherExercise) {
    const Settings menu{
        {"menu", "Gorka (k/m)? "}, {"keys", "k m"}, {"two_people", "m"}, {"fault", "half-up"}};
    EXPECT_THAT(grade_worded(with(english_nim(), menu)), Says("fail illegal-computer-move"));
}

TEST(LastMarble, NoneMayBeTakenToWinThere) {
    EXPECT_THAT(grade_worded(with(english_nim(), {{"fault", "last"}})),
                Says("fail illegal-move-accepted"));
}

TEST(ShortPath, ABounceOffItsStartIsAWrongBounce) {
    for (const Settings& layout :
         std::vector<Settings>{{{"before", "{map}"}, {"move", "\t[Player moves {roll} unit(s)]\n"}},
                               {{"move", "You rolled {roll} and are on {cell}\n"}}}) {
        const Settings walk =
            with(layout,
                 {{"game", "walk"}, {"length", "2"}, {"end", "It ends after {rounds} rounds.\n"}});
        EXPECT_THAT(grade_worded(walk, {"--games", "30", "--length", "2"}),
                    Says("fail wrong-bounce"));
    }
}

}  // namespace
}  // namespace nimwalk::testing
