// The model answers, used as a student would: copied out, and built with the bare compiler.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>
#include <string>

#include "support/running.hpp"
#include "support/scratch_folder.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

struct Language {
    std::string folder;
    std::string build;
    std::string run_nim;
    std::string run_walk;
    int games;  ///< Few, where each game may start a virtual machine.
};

const Language in_cpp{"cpp", "g++ -std=c++17 -Wall -Wextra -Werror *.cpp", "./a.out", "./a.out",
                      100};
const Language in_java{"java", "javac -Xlint:all -Werror *.java", "java Nim",
                       "java RandomWalkGameDriver", 6};

/// One folder of examples/, copied away from the project and built there.
class BuiltCopy {
public:
    BuiltCopy(const std::string& example, const Language& language) {
        const Outcome copy =
            run_shell(fmt::format("cp examples/{}/* '{}'", example, folder_.path()));
        EXPECT_EQ(copy.status, 0) << copy.errors;
        output_of(language.build);
    }

    /// Runs a line of bash in the copy, and expects it to succeed.
    std::string output_of(const std::string& line, const std::string& input = "") const {
        const Outcome outcome =
            run_shell(fmt::format("cd '{}' && {}", folder_.path(), line), input);
        EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.output << outcome.errors;
        return outcome.output;
    }

    int source_lines() const { return std::stoi(output_of("grep -Ih ^ * | wc -l")); }

    /// Returns the declaration of every class and member, as the compiler sees it.
    std::string java_members() const {
        return output_of("javap -p *.class | grep -v ^Compiled | sed 's/final //'");
    }

private:
    ScratchFolder folder_;
};

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

/// Returns the first group of every match, with commas between.
std::string matches_in(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    std::string found;
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end;
         ++match) {
        found += (found.empty() ? "" : ",") + match->str(1);
    }
    return found;
}

void expect_wrong_answers_to_be_asked_again(const BuiltCopy& nim, const std::string& command) {
    const std::string moves = "0\n-5\n999\n2.5\n3x\nabc\n\n" + std::string(40, '1') + "\n";
    const std::string output =
        nim.output_of(command, "x\n\n Human \r\n\nAnn\nAnn\nBo\n" + moves + " 1 \r\n");

    const std::string menu = "H) Human-Human  C) Computer-Human\n> ";
    EXPECT_THAT(output, StartsWith("Welcome to the game of Nim!\n" +
                                   repeated(menu + "That is not on the menu.\n", 2) + menu +
                                   "Name of the first player: A name cannot be empty.\n"
                                   "Name of the first player: "
                                   "Name of the second player: That name is taken.\n"
                                   "Name of the second player: "
                                   "This is a game between Ann and Bo.\n"));

    const int pile = std::stoi(matches_in(output, R"(Initial number of piles: (\d+)\.)"));
    const std::string starter = matches_in(output, R"(It is (\w+)'s turn to play\.)");
    const std::string question =
        fmt::format("{}, how many marbles do you take? (min=1, max={}) ", starter, pile / 2);
    const std::string refusal = fmt::format("That is not a whole number from 1 to {}.\n", pile / 2);
    EXPECT_THAT(output, HasSubstr(repeated(question + refusal, 8) + question +
                                  fmt::format("There are {} marbles left.\n", pile - 1)));
    EXPECT_THAT(output, EndsWith(fmt::format("(min=1, max={}) \n", (pile - 1) / 2)));
}

void expect_scores_to_last_one_play_set(const BuiltCopy& nim, const std::string& command) {
    // Taking 1 is always legal, and the menu turns down those that the game did not need.
    const std::string game = repeated("1\n", 99);
    const std::string output =
        nim.output_of(command, "H\nAnn\nBo\n" + game + "P\n" + game + "Q\nN\nC\nAnn\n" + game);

    EXPECT_EQ(matches_in(output, R"(Number of Plays: (\d+))"), "1,1,2,2,1,1");
    EXPECT_THAT(output, ContainsRegex("between (Novice|Smart) Computer and Ann"));

    const std::string first_set = output.substr(0, output.find("N)ew play set  E)xit\n> "));
    const std::string anns_wins = matches_in(first_set, R"(\*\*\* (A)nn is the winner! \*\*\*)");
    const auto score = std::count(anns_wins.begin(), anns_wins.end(), 'A');
    EXPECT_THAT(first_set, HasSubstr(fmt::format("Player Name: Ann, Number of Plays: 2, Score: {}\n"
                                                 "Player Name: Bo, Number of Plays: 2, Score: {}\n"
                                                 "P)lay again  Q)uit\n> ",
                                                 score, 2 - score)));
}

void expect_a_model_nim(const Language& language) {
    const BuiltCopy nim("nim/" + language.folder, language);
    EXPECT_LE(nim.source_lines(), 450);
    nim.output_of(fmt::format("nimwalk nim grade --strict --require all --games {} -- {}",
                              language.games, language.run_nim));
    expect_wrong_answers_to_be_asked_again(nim, language.run_nim);
    expect_scores_to_last_one_play_set(nim, language.run_nim);
}

void expect_a_model_walk(const Language& language) {
    const BuiltCopy walk("random_walk/" + language.folder, language);
    EXPECT_LE(walk.source_lines(), 200);
    walk.output_of(fmt::format("nimwalk walk grade --strict --games {} -- {}", language.games,
                               language.run_walk));

    const std::string output = walk.output_of(language.run_walk);
    EXPECT_EQ(output, run("walk --rolls " + matches_in(output, R"(moves (\d+))")).output);
}

TEST(NimExample, IsRightInCpp) {
    expect_a_model_nim(in_cpp);
}

TEST(NimExample, IsRightInJava) {
    expect_a_model_nim(in_java);
}

TEST(NimExample, HasASkeletonOfEveryClassButTheOneThatRuns) {
    const BuiltCopy answer("nim/java", in_java);
    answer.output_of("rm Nim.class");
    EXPECT_EQ(BuiltCopy("nim/skeleton", in_java).java_members(), answer.java_members());
}

TEST(NimExample, EarnsEveryPointOfTheDesignThatAMachineGives) {
    for (const std::string folder : {"java", "cpp", "skeleton"}) {
        const auto report = nlohmann::json::parse(
            run_shell("nimwalk nim grade --json --assignment design examples/nim/" + folder)
                .output);
        EXPECT_EQ(report["faults"], nlohmann::json::array()) << folder;
        EXPECT_EQ(report["points"]["comments"]["points"], 4) << folder;
    }
}

TEST(Examples, EarnFullMarksUnderTheirHandouts) {
    for (const char* work :
         {"nim grade examples/nim/java", "nim grade examples/nim/cpp",
          "walk grade examples/random_walk/java", "walk grade examples/random_walk/cpp"}) {
        const Outcome outcome = run_shell(fmt::format("nimwalk {} --assignment handout", work));
        EXPECT_THAT(outcome.output, HasSubstr("Mark: 100 of 100.")) << work;
    }
}

TEST(RandomWalkExample, IsRightInCpp) {
    expect_a_model_walk(in_cpp);
}

TEST(RandomWalkExample, IsRightInJava) {
    expect_a_model_walk(in_java);
}

TEST(RandomWalkExample, HasAStarterWithTheGivenClassesAndTheSameMembers) {
    const auto ignoring_visibility = [](const BuiltCopy& copy) {
        return std::regex_replace(copy.java_members(), std::regex("private |public "), "");
    };
    const BuiltCopy starter("../src/marking/assignment/walk-handout", in_java);
    const BuiltCopy answer("random_walk/java", in_java);
    EXPECT_EQ(ignoring_visibility(starter), ignoring_visibility(answer));

    const std::string show_given = "cat MyRandom.java RandomWalkGameDriver.java";
    EXPECT_EQ(starter.output_of(show_given), answer.output_of(show_given));
}

}  // namespace
}  // namespace nimwalk::testing
