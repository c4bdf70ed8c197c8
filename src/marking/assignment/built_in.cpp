#include "marking/assignment/built_in.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

const std::vector<BuiltIn>& all_built_in() {
    static const std::vector<BuiltIn> all{
#include "assignments.inc"
    };
    return all;
}

/// Replaces a form that is filled with some numbers by the same form with others.
void refill(std::string& text, const char* form, Range usual, Range wanted) {
    text = replace_all(text, fmt::format(fmt::runtime(form), usual.low, usual.high),
                       fmt::format(fmt::runtime(form), wanted.low, wanted.high));
}

/// The built-in files are whole as they stand, so the rules are changed where those state them.
std::string with_rules(std::string_view original, const PackRules& rules) {
    constexpr Range usual_length{10, 10};
    constexpr Range usual_die{1, 3};
    const std::uint64_t length = rules.length.value_or(usual_length.low);
    const Range die = rules.die.value_or(usual_die);
    std::string text(original);
    for (const char* form : {"\nlength = {}\n", "RandomWalkGame({});", "a path of {} cells"}) {
        refill(text, form, usual_length, {length, length});
    }
    for (const char* form : {"\ndie = \"{}..{}\"\n", "faces {} to {}", "makeDie({}, {});"}) {
        refill(text, form, usual_die, die);
    }
    // No trial may need a move that turns round twice, or end in one roll.
    for (const std::uint64_t cells : {23, 7, 4}) {
        refill(text, R"({0} cells", arguments = ["game", {0}], rules = {{ length = {0} }})",
               {cells, cells}, {cells < die.high ? cells + die.high : cells, 0});
    }
    refill(text, R"(["rolls", {}])", usual_length, {std::max(usual_length.low, die.high + 2), 0});
    return text;
}

/// Starters differ from course to course, so only a pack can ask that its own stays unchanged.
std::string with_own_starter(std::string text, std::string_view name) {
    text = replace_all(text, fmt::format("\nstarter = \"{}\"", name), "\nstarter = \"starter\"");
    text = replace_all(text, "\n# given = ", "\ngiven = ");
    return replace_all(text, "\nclasses = 5\n", "\nclasses = 3\ngiven-files = 2\n");
}

}  // namespace

std::vector<std::string> built_in_names(std::string_view game) {
    std::vector<std::string> names;
    for (const BuiltIn& one : all_built_in()) {
        if (one.game == game) {
            names.emplace_back(one.name);
        }
    }
    return names;
}

const BuiltIn* built_in_named(std::string_view game, std::string_view name) {
    for (const BuiltIn& one : all_built_in()) {
        if (one.game == game && one.name == lower_case(name)) {
            return &one;
        }
    }
    return nullptr;
}

std::string assignment_text(const BuiltIn& built_in, const PackRules& rules) {
    return with_rules(built_in.text, rules);
}

std::map<std::string, std::string> pack_of(const BuiltIn& built_in, const PackRules& rules) {
    std::map<std::string, std::string> files{
        {"task.md", with_rules(built_in.task, rules)},
        {"assignment.toml", with_own_starter(assignment_text(built_in, rules), built_in.name)}};
    for (const auto& [name, text] : built_in.starter) {
        files["starter/" + name] = with_rules(text, rules);
    }
    return files;
}

}  // namespace nimwalk::marking
