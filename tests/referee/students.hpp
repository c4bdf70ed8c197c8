// Ways for a test to run the sample students, and to read the referee's report on them.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "cli/frame/command.hpp"
#include "referee_paths.hpp"
#include "support/running.hpp"
#include "support/scratch_folder.hpp"

namespace nimwalk::testing {

using Words = std::vector<std::string>;
using cli::joined;

/// One way of wording a game: the settings of students/student.cpp.
struct Dialect {
    std::string name;
    Words settings;
};

/// Receives "nim", "walk" or "handout".
inline Words student(const std::string& game, const Words& settings) {
    const char* program = game == "handout" ? "/referee_handout" : "/referee_student";
    return joined({std::string(built_students) + program, game}, settings);
}

inline Words python(const std::string& script, const Words& arguments) {
    return joined({python_program, "-S", std::string(written_students) + "/" + script}, arguments);
}

inline Words java(const Words& arguments) {
    return joined({java_program, "-XX:TieredStopAtLevel=1", "-cp", built_students, "Student"},
                  arguments);
}

/// Returns the JSON report on a command. The flags' own --games, if any, replaces the usual 40.
inline nlohmann::json grade(const std::string& game, const Words& command, Words flags = {}) {
    if (std::find(flags.begin(), flags.end(), "--games") == flags.end()) {
        flags = joined(flags, {"--games", "40"});
    }
    const Outcome outcome = run_words(
        joined(joined({game, "grade", "--json", "--seed", "1"}, flags), joined({"--"}, command)));
    EXPECT_EQ(outcome.errors, "");
    return nlohmann::json::parse(outcome.output);
}

/// Grades the C++ student, which plays the same games every time that a test runs.
inline nlohmann::json grade_student(const std::string& game, const Words& settings,
                                    const Words& flags = {}) {
    const ScratchFolder folder;
    return grade(game == "handout" ? "nim" : game,
                 student(game, joined(settings, {"runs=" + folder.path() + "/runs"})), flags);
}

inline nlohmann::json check(const std::string& game, const std::string& text,
                            const Words& flags = {}) {
    const ScratchFolder folder;
    return nlohmann::json::parse(
        run_words(joined({game, "check", "--json", folder.add("game.txt", text)}, flags)).output);
}

/// Returns what the C++ student prints when it plays both sides.
inline std::string transcript_of(const std::string& game, const Words& settings, int seed) {
    std::string line;
    for (const std::string& word :
         student(game, joined(settings, {"auto=1", "seed=" + std::to_string(seed)}))) {
        line += '\'';
        for (const char letter : word) {
            line += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
        }
        line += "' ";
    }
    return run_shell(line).output;
}

/// Returns the verdict and each fault's kind: "fail wrong-count crash-on-eof".
inline std::string outcome_of(const nlohmann::json& report) {
    std::string outcome = report.at("verdict");
    for (const auto& fault : report.at("faults")) {
        outcome += " " + fault.at("kind").get<std::string>();
    }
    return outcome;
}

/// Returns the names of the checks with one result: "held", "broken" or "untested".
inline Words checks_that_are(const std::string& result, const nlohmann::json& report) {
    Words names;
    for (const auto& [name, check] : report.at("checks").items()) {
        if (check.at("result") == result) {
            names.push_back(name);
        }
    }
    return names;
}

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest's matchers are named like types.
MATCHER_P(Says, outcome, "") {
    *result_listener << "\n" << arg.dump(1);
    return outcome_of(arg) == outcome;
}

/// Returns a transcript as it is, in capitals with Windows line endings, and run into one line.
inline std::vector<std::string> as_people_paste(const std::string& text) {
    std::string shouted;
    std::string flat;
    for (const char letter : text) {
        shouted += letter == '\n' ? "\r\n"
                                  : std::string(1, static_cast<char>(std::toupper(
                                                       static_cast<unsigned char>(letter))));
        flat += letter == '\n' || letter == '\t' ? ' ' : letter;
    }
    return {text, shouted, flat};
}

inline std::string name_of_dialect(const ::testing::TestParamInfo<Dialect>& info) {
    return info.param.name;
}

inline std::ostream& operator<<(std::ostream& stream, const Dialect& dialect) {
    return stream << dialect.name;
}

}  // namespace nimwalk::testing
