#include "cli/referee/subject.hpp"

#include <fmt/ranges.h>

#include <filesystem>

#include "base/decoding.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "cli/io/files.hpp"
#include "cli/nim/rule_options.hpp"
#include "cli/walk/rule_options.hpp"
#include "referee/checks/nim/checks.hpp"
#include "referee/checks/walk/checks.hpp"
#include "referee/experiment/nim/grader.hpp"
#include "referee/experiment/walk/grader.hpp"
#include "referee/report/nim_report.hpp"
#include "referee/report/walk_report.hpp"

namespace nimwalk::cli {
namespace {

std::vector<std::string> language_names() {
    std::vector<std::string> names;
    for (const referee::BuiltInLanguage& language : referee::built_in_languages()) {
        names.emplace_back(language.name);
    }
    std::erase(names, "runtimes");
    return names;
}

void add_language(const std::string& name, referee::Phrasebook& phrasebook) {
    for (const referee::BuiltInLanguage& language : referee::built_in_languages()) {
        if (language.name == lower_case(name)) {
            phrasebook.add_language(language.text, name);
            return;
        }
    }
    if (std::error_code ignored; !std::filesystem::exists(name, ignored)) {
        throw Refusal(fmt::format("--language {} is neither a file nor one of: {}.", quote(name),
                                  fmt::join(language_names(), ", ")));
    }
    phrasebook.add_language(decode_stored(read_file(name, referee::max_language_mebibytes)), name);
}

std::set<std::string> read_requirements(const Arguments& arguments) {
    const std::vector<std::string> known = referee::nim_requirements();
    const std::vector<std::string> choices = joined(known, {"all"});
    std::set<std::string> required;
    for (const std::string& list : arguments.texts("--require")) {
        for (const std::string_view name : split(list, ',')) {
            const std::string& chosen = choices[parse_choice(name, "--require", choices)];
            if (chosen == "all") {
                // It was released without this one, and must pass the programs that it passed.
                std::remove_copy(known.begin(), known.end(),
                                 std::inserter(required, required.end()), "coins");
            } else {
                required.insert(chosen);
            }
        }
    }
    return required;
}

referee::Phrasebook read_phrasebook(const Arguments& arguments,
                                    const std::vector<referee::PatternKind>& kinds) {
    referee::Phrasebook phrasebook;
    for (const std::string& language : arguments.texts("--language")) {
        add_language(language, phrasebook);
    }
    for (const std::string& pattern : arguments.texts("--pattern")) {
        phrasebook.add_pattern(pattern, kinds);
    }
    for (const std::string& answer : arguments.texts("--answer")) {
        phrasebook.add_answer(answer);
    }
    return phrasebook;
}

Referee read_nim_referee(const Arguments& arguments) {
    referee::NimExercise exercise{.rules = read_nim_rules(arguments)};
    const referee::OnePile refuses_splitting(exercise.rules);
    if (const auto pile = arguments.text("--pile")) {
        if (pile->find(',') != std::string::npos) {
            throw Refusal(
                "The referee follows one pile. Give --pile one size, or a range such as 10..100.");
        }
        exercise.start = parse_range(*pile, "--pile", {1, nim::max_pile});
    }
    if (const auto computer = arguments.text("--computer")) {
        constexpr NameTable<bool, 2> is_always_smart{{{"any", false}, {"smart", true}}};
        exercise.always_smart = parse_named(*computer, "--computer", is_always_smart);
    }
    exercise.required = read_requirements(arguments);
    exercise.phrasebook = read_phrasebook(arguments, referee::nim_pattern_kinds());
    const Range start = exercise.start;
    return {
        .rules = fmt::format("{} The pile starts with {}{}.", exercise.rules.describe(),
                             start.low == start.high ? "" : with_commas(start.low) + " to ",
                             counted(start.high, "marble")),
        .kinds = referee::nim_fault_kinds(),
        .check = [exercise](std::string_view text) { return referee::check_nim(text, exercise); },
#if NIMWALK_GRADING
        .grade = [exercise](
                     const referee::Plan& plan,
                     Progress& progress) { return referee::grade_nim(plan, exercise, progress); },
#endif
        .reviews = true,
    };
}

Referee read_walk_referee(const Arguments& arguments) {
    referee::WalkExercise exercise{read_walk_rules(arguments),
                                   read_phrasebook(arguments, referee::walk_pattern_kinds())};
    for (const std::string& wording : arguments.texts("--wording")) {
        exercise.prescribe(wording);
    }
    return {
        .rules = exercise.rules.in_words(), .kinds = referee::walk_fault_kinds(),
        .check = [exercise](std::string_view text) { return referee::check_walk(text, exercise); },
#if NIMWALK_GRADING
        .grade = [exercise](const referee::Plan& plan, Progress& progress) {
            return referee::grade_walk(plan, exercise, progress);
        },
#endif
    };
}

template <typename Check>
std::vector<referee::CheckReport> untested(const std::vector<Check>& checks) {
    std::vector<referee::CheckReport> reports;
    reports.reserve(checks.size());
    for (const Check& check : checks) {
        reports.push_back({std::string(check.info.name), std::string(check.info.claim)});
    }
    return reports;
}

std::vector<Option> wording_options(const std::vector<referee::PatternKind>& kinds) {
    std::vector<std::string> names;
    names.reserve(kinds.size());
    for (const referee::PatternKind& kind : kinds) {
        names.push_back(kind.name);
    }
    return {{"--language", "NAME|FILE",
             "A language to read besides English: spanish, or a file of phrases", language_names(),
             true},
            {"--pattern",
             "KIND=WORDS",
             fmt::format("The program's own words, with # for a number. KIND: {}",
                         fmt::join(names, ", ")),
             {},
             true}};
}

}  // namespace

Option strict_option() {
    return {"--strict", "", "Also fail a program that crashes on text or at the end of input"};
}

Subject nim_subject() {
    const std::vector<std::string> requirements = joined(referee::nim_requirements(), {"all"});
    const std::vector<Option> exercise{
        {"--pile", "RANGE", "The piles that a game may start with (10..100)"},
        {"--computer",
         "SKILL",
         "smart, to expect perfect play even where none is claimed (any)",
         {"any", "smart"}},
        {"--require", "LIST",
         fmt::format("What the handout demands: {}", fmt::join(requirements, ", ")), requirements,
         true}};
    return {
        "nim",
        "Nim",
        joined(joined(nim_rule_options(), exercise), wording_options(referee::nim_pattern_kinds())),
        read_nim_referee,
        untested(referee::nim_checks()),
        referee::nim_requirements()};
}

Subject walk_subject() {
    const Option prescribed{"--wording",
                            "KIND=WORDS",
                            "What it must print, in any layout, with # for a number. KIND: roll, "
                            "rounds, or map with its two signs",
                            {},
                            true};
    return {"walk", "RandomWalk",
            joined(joined(walk_rule_options(), {prescribed}),
                   wording_options(referee::walk_pattern_kinds())),
            read_walk_referee, untested(referee::walk_checks())};
}

}  // namespace nimwalk::cli
