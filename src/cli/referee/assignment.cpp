#include "cli/referee/assignment.hpp"

#include <fmt/ranges.h>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "cli/io/files.hpp"
#include "marking/assignment/built_in.hpp"

namespace nimwalk::cli {
namespace {

std::vector<std::string> assignment_names(const Subject& subject) {
    return marking::built_in_names(subject.game);
}

std::string assignment_text(const Subject& subject, const std::string& name) {
    if (const marking::BuiltIn* built_in = marking::built_in_named(subject.game, name)) {
        return std::string(built_in->text);
    }
    if (std::error_code ignored; !std::filesystem::exists(name, ignored)) {
        throw Refusal(fmt::format("--assignment {} is neither a file nor one of: {}.", quote(name),
                                  fmt::join(assignment_names(subject), ", ")));
    }
    return decode_stored(read_file(name, marking::max_assignment_mebibytes));
}

}  // namespace

Option assignment_option(const Subject& subject) {
    return {"--assignment", "NAME|FILE",
            fmt::format("The rules, class design and points: {}, or a TOML file",
                        fmt::join(assignment_names(subject), ", ")),
            assignment_names(subject)};
}

Option unconfined_option() {
    return {"--unconfined", "", "Run students' code with your own rights"};
}

std::vector<Option> assignable_options(const Subject& subject) {
    return joined(
        {{"--games", "N", "How many games to play by the rules (1,000; 100 for a command)"},
         {"--timeout", "SECONDS", "How long the program may take over one reply (5)"},
         strict_option(),
         {"--answer", "WORDS=REPLY", "The reply to a question that holds these words", {}, true}},
        subject.options);
}

marking::Assignment read_assignment(const Subject& subject, const Arguments& arguments) {
    const auto name = arguments.text("--assignment");
    if (!name) {
        return {.title = subject.game == "nim" ? "Nim" : "The Random Walk"};
    }
    marking::Vocabulary vocabulary{subject.game, {}, {std::string(marking::build_check)}};
    for (const Option& option : assignable_options(subject)) {
        vocabulary.rules.push_back(option.name.substr(2));
    }
    for (const referee::CheckReport& check : subject.checks) {
        vocabulary.checks.push_back(check.name);
    }
    auto assignment = marking::read_assignment(assignment_text(subject, *name), *name, vocabulary);
    assignment.is_from_file = marking::built_in_named(subject.game, *name) == nullptr;
    return assignment;
}

Arguments with_rules_of(const marking::Assignment& assignment, const Subject& subject,
                        const Arguments& arguments) {
    std::vector<Arguments::Flag> flags;
    for (const Option& option : assignable_options(subject)) {
        std::size_t count = 0;
        for (const auto& [name, value] : assignment.flags) {
            if (name == option.name && (option.repeatable || !arguments.has(name))) {
                flags.push_back({name, value});
                ++count;
            }
        }
        if (count > 1 && !option.repeatable) {
            throw Refusal(fmt::format(
                "In the assignment, '{}' takes one value. Write a list as text: \"1,2,3\".",
                option.name.substr(2)));
        }
    }
    // What has points is demanded.
    for (const std::string& name : subject.requirements) {
        if (assignment.points.contains(name) && assignment.points.at(name) > 0) {
            flags.push_back({"--require", name});
        }
    }
    return {joined(flags, arguments.flags()), arguments.operands(), arguments.has_dashes()};
}

std::function<marking::Grade(const marking::RuleFlags&)> trial_referee(const Subject& subject,
                                                                       const Arguments& arguments) {
    return [read = subject.read, usual = arguments.flags()](const marking::RuleFlags& rules) {
        std::vector<Arguments::Flag> flags = usual;
        for (const auto& rule : rules) {
            std::erase_if(flags, [&rule](const auto& flag) { return flag.name == rule.first; });
        }
        for (const auto& [name, value] : rules) {
            flags.push_back({name, value});
        }
        return read(Arguments(flags, {})).grade;
    };
}

referee::Confinement confinement_of_at_least(referee::Confinement least) {
    const referee::Confinement best = referee::best_confinement(marking::Scratch().path() / "work");
    if (best < least) {
        throw Refusal(
            "This system allows neither bubblewrap nor Landlock, so students' code would run with "
            "your rights. Install bubblewrap, or allow that with --unconfined.");
    }
    return best;
}

}  // namespace nimwalk::cli
