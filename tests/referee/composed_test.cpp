// Programs composed at random from many wordings and layouts: none that is right is blamed, a
// planted fault is found under its own kind alone, and few are unclear.
#include "base/random.hpp"
#include "referee/students.hpp"

namespace nimwalk::testing {
namespace {

/// Each setting of students/student.cpp, with the values to choose among.
using Parts = std::vector<std::vector<Words>>;

const Parts& nim_parts() {
    static const Parts parts{
        {{},
         {"hello=Nim, version 2. Take 1 to half of the pile.\nWhoever takes the last one loses!\n"},
         {"hello=1. Take turns\n2. Do not take the last of the 100 marbles\n"}},
        {{},
         {"setup1=Your name: "},
         {"setup1=Press Enter to begin"},
         {"setup1=Read the rules? (y/n) ", "setup1accepts=n"},
         {"setup1=1) Easy\n2) Hard\nLevel: ", "setup1accepts=1 2"}},
        {{"turn=Pile size: {pile}\n"},
         {"turn={pile} sticks remain.\n"},
         {"turn=[{row}] {pile}\n"},
         {"turn=Round {turns}. The bowl holds {pile} beans.\n"},
         {"turn=Wug: {pile}\n"},
         {"start=We begin with {pile} coins.\n"},
         {"size=How big is the pile? ", "turn=Left: {pile}\n"}},
        {{"ask=How many do you take? "},
         {"ask=Your move (1-{max}): "},
         {"ask=Remove how many?\n"},
         {"ask=Pick between 1 and {max} > "},
         {"ask=Fnord? "}},
        {{},
         {"echo=You took {take}.\n"},
         {"echo=That leaves {pile}.\n"},
         {"echo={before} - {take} = {pile}\n"}},
        {{"took=The computer takes {take}.\n"},
         {"took=I remove {take}, leaving {pile}.\n"},
         {"took=CPU move: {take}\n"},
         {"took=Robo grabbed {take} of them\n"},
         {"took=Glim vash {take}\n"}},
        {{},
         {"refuse=Invalid move.\n"},
         {"retry=Try again: "},
         {"refuse=You lose your turn.\n", "illegal=forfeit"}},
        {{}, {"stop=0"}},
        {{"win=You win!\n", "lose=You lose.\n"},
         {"win=Winner: you\n", "lose=Winner: computer\n"},
         {"win=The computer concedes victory. You won.\n", "lose=Sorry, the computer won.\n"},
         {"win=THE COMPUTER LOSES\n", "lose=THE COMPUTER IS THE WINNER\n"}},
        {{}, {"again=Play again? (y/n) "}}};
    return parts;
}

const Parts& walk_parts() {
    static const Parts parts{
        {{},
         {"hello=Roll 1 to 3 and land on cell 10.\n==========\n"},
         {"setup1=Name: "},
         {"size=Length of the path: "}},
        {{}, {"pause=Press Enter to roll "}},
        {{"token=P", "empty=."}, {"token=[X]", "empty=[ ]"}, {"token=@ ", "empty=_ "}},
        {{"before={map}\n", "move=Moves {roll}\n"},
         {"start={map}\n", "move={map} (rolled {roll})\n"},
         {"move=You rolled {roll} and are on {cell}\n"},
         {"move=Die: {roll}\nPosition: {cell}\n"},
         {"before=Turn {round}, square {cell}. ", "move=Threw a {roll}.\n"},
         {"move=Rolled {roll}, heading for {aim}.\nNow at {cell}\n"},
         {"move=Zorp {roll} blee {cell}\n"}},
        {{"end=The game ends after {rounds} rounds.\n"}, {"end=You win! Total turns: {rounds}\n"}},
        {{}, {"again=Play again? (y/n) "}}};
    return parts;
}

struct Plant {
    std::string setting;
    std::string kind;
};

void expect_sound_verdicts(const std::string& game, const Parts& parts,
                           const std::vector<Plant>& plants) {
    constexpr std::size_t programs = 24;
    constexpr std::size_t most_unclear = 2;
    Random random(11);
    std::size_t unclear = 0;
    std::string doubts;
    const auto expect = [&](const Words& settings, const std::string& outcome) {
        const auto report = grade_student(game, settings, {"--games", "20"});
        if (outcome_of(report) == "unclear") {
            ++unclear;
            doubts += ::testing::PrintToString(settings) + report["doubts"].dump() + '\n';
        } else {
            EXPECT_THAT(report, Says(outcome)) << ::testing::PrintToString(settings);
        }
    };
    for (std::size_t i = 0; i < programs; ++i) {
        Words settings;
        for (const std::vector<Words>& part : parts) {
            settings = joined(settings, part[random.below(part.size())]);
        }
        const Plant& plant = plants[i % plants.size()];
        expect(settings, "pass");
        expect(joined(settings, {plant.setting}), "fail " + plant.kind);
    }
    EXPECT_LE(unclear, most_unclear) << doubts;
}

TEST(ComposedPrograms, OfNimAreJudgedSoundly) {
    expect_sound_verdicts("nim", nim_parts(),
                          {{"fault=half-up", "illegal-computer-move"},
                           {"fault=accepts-all", "illegal-move-accepted"},
                           {"fault=winner", "wrong-winner"},
                           {"fault=crash", "crash"}});
}

TEST(ComposedPrograms, OfTheWalkAreJudgedSoundly) {
    expect_sound_verdicts("walk", walk_parts(),
                          {{"fault=stays", "wrong-bounce"},
                           {"fault=finishes", "wrong-ending"},
                           {"faces=4", "roll-out-of-range"},
                           {"fault=count", "wrong-round-count"}});
}

}  // namespace
}  // namespace nimwalk::testing
