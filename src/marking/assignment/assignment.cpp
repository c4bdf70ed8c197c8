#include "marking/assignment/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "marking/toml_file.hpp"
#include "marking/trials/trial_reader.hpp"

namespace nimwalk::marking {
namespace {

class AssignmentReader : TomlFile {
public:
    AssignmentReader(std::string_view text, const Path& file, const Vocabulary& vocabulary)
        : TomlFile(text, file, assignment_format), file_(file), vocabulary_(vocabulary) {}

    Assignment read() {
        const toml::table& top = root();
        expect_keys(top, {"format", "game", "title", "run", "main", "given", "if-shown", "rules",
                          "classes", "points", "trial", "sources"});
        if (lower_case(text_at(top, "game", vocabulary_.game)) != vocabulary_.game) {
            refuse(top["game"].node()->source(),
                   fmt::format("the game is not '{}', which the command names.", vocabulary_.game));
        }
        made_.title = printable(text_at(top, "title", file_.stem()));
        made_.runs = truth_at(top, "run", true);
        made_.main = text_at(top, "main", "");
        read_given(top);
        made_.flags = read_rules(table_at(top, "rules"));
        made_.trials = read_trials(*this, file_.parent_path(), vocabulary_,
                                   [this](const toml::table& rules) { return read_rules(rules); });
        read_classes(table_at(top, "classes"));
        read_points(table_at(top, "points"));
        for (const std::string& name : texts_at(top, "if-shown")) {
            if (!made_.points.contains(name)) {
                refuse(top["if-shown"].node()->source(), quote(name) + " is not under [points].");
            }
            made_.if_shown.insert(name);
        }
        if (!made_.runs && made_.design.checks.empty()) {
            refuse(top["run"].node()->source(), "nothing is run, and no class design is checked.");
        }
        return std::move(made_);
    }

private:
    void read_given(const toml::table& top) {
        for (const Path name : texts_at(top, "given")) {
            if (!language_of(name)) {
                refuse(top["given"].node()->source(),
                       quote(name.string()) + " is not a source file.");
            }
            made_.design.given.push_back(
                Source::of(name.filename(),
                           read_start(file_.parent_path() / name, max_source_mebibytes << 20U)));
            made_.design.checks.insert("given-files");
        }
    }

    RuleFlags read_rules(const toml::table& rules) const {
        RuleFlags flags;
        expect_keys(rules, vocabulary_.rules);
        for (const auto& [key, value] : rules) {
            const std::string flag = "--" + std::string(key.str());
            if (key == "strict" || value.is_boolean()) {
                flags.insert(flags.end(), truth_at(rules, key, false) ? 1 : 0, {flag, ""});
                continue;
            }
            for (const std::string& text : texts_at(rules, key)) {
                std::error_code ignored;
                const Path beside = file_.parent_path() / text;
                const bool is_file =
                    (key == "jumps" || key == "language") && is_regular_file(beside, ignored);
                flags.emplace_back(flag, is_file ? beside.string() : text);
            }
        }
        return flags;
    }

    void read_classes(const toml::table& classes) {
        for (const auto& [name, value] : classes) {
            const toml::table& table = table_at(classes, name);
            expect_keys(table, {"variables", "public-methods", "private-methods", "more-methods"});
            const ClassDemand demand{
                printable(name.str()),
                table.contains("variables") ? std::optional(texts_at(table, "variables"))
                                            : std::nullopt,
                texts_at(table, "public-methods"), texts_at(table, "private-methods"),
                truth_at(table, "more-methods", true)};
            made_.design.classes.push_back(demand);
            made_.design.checks.insert({"classes", demand.names_members() ? "members" : "classes"});
        }
    }

    void read_points(const toml::table& points) {
        Names known = made_.runs ? vocabulary_.checks : Names();
        for (const Trial& trial : made_.trials) {
            known.insert(known.end(), made_.runs ? 1 : 0, trial.name);
        }
        const Names of_play = known;
        for (const referee::CheckReport& check : design_checks()) {
            known.push_back(check.name);
        }
        expect_keys(points, known);
        double total = 0;
        for (const auto& [key, value] : points) {
            const std::string name(key.str());
            const double worth = value.is_number() ? value.value_or(-1.0) : -1;
            if (std::isnan(worth) || worth < 0 || worth > max_points) {
                refuse(value.source(), fmt::format("{} must be a number of points from 0 to {}.",
                                                   quote(name), with_commas(max_points)));
            }
            if ((name == "members" || name == "given-files") &&
                !made_.design.checks.contains(name)) {
                refuse(key.source(), fmt::format("{} has points, but {} names none.", quote(name),
                                                 name == "members" ? "[classes]" : "'given'"));
            }
            if (std::count(of_play.begin(), of_play.end(), name) == 0) {
                made_.design.checks.insert(name);
            }
            total += made_.points[name] = worth;
        }
        if (!points.empty() && total == 0) {
            refuse(points.source(), "the points add up to 0.");
        }
    }

    const Path& file_;
    const Vocabulary& vocabulary_;
    Assignment made_;
};

}  // namespace

std::vector<BuiltInAssignment> built_in_assignments(std::string_view game) {
    std::vector<BuiltInAssignment> all{
#include "assignments.inc"
    };
    std::erase_if(all, [game](const BuiltInAssignment& one) { return one.game != game; });
    return all;
}

Assignment read_assignment(std::string_view text, const Path& file, const Vocabulary& vocabulary) {
    return AssignmentReader(text, file, vocabulary).read();
}

}  // namespace nimwalk::marking
