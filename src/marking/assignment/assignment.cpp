#include "marking/assignment/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "marking/assignment/built_in.hpp"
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
                          "classes", "points", "starter", "items", "costs", "trial", "sources"});
        if (lower_case(text_at(top, "game", vocabulary_.game)) != vocabulary_.game) {
            refuse(top["game"].node()->source(),
                   fmt::format("the game is not '{}', which the command names.", vocabulary_.game));
        }
        made_.title = printable(text_at(top, "title", file_.stem()));
        made_.runs = truth_at(top, "run", true);
        made_.main = text_at(top, "main", "");
        read_given(top);
        read_starter(top);
        made_.flags = read_rules(table_at(top, "rules"));
        made_.trials = read_trials(*this, file_.parent_path(), vocabulary_,
                                   [this](const toml::table& rules) { return read_rules(rules); });
        read_classes(table_at(top, "classes"));
        read_points(table_at(top, "points"));
        read_items(table_at(top, "items"));
        read_costs(table_at(top, "costs"));
        for (const std::string& name : texts_at(top, "if-shown")) {
            if (!made_.points.contains(name)) {
                refuse(top["if-shown"].node()->source(), quote(name) + " is not under [points].");
            }
            made_.if_shown.insert(name);
        }
        if (!made_.runs && made_.design.checks.empty() && made_.items.empty()) {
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
            made_.design.given.push_back(Source::of(
                name.filename(), read_whole(file_.parent_path() / name, max_source_mebibytes)));
            made_.design.checks.insert("given-files");
        }
    }

    /// With no starter named, it is the folder of the given files.
    void read_starter(const toml::table& top) {
        const Names given = texts_at(top, "given");
        const std::string name =
            text_at(top, "starter", given.empty() ? "" : Path(given.front()).parent_path());
        std::error_code ignored;
        if (const BuiltIn* built_in = built_in_named(vocabulary_.game, name);
            built_in != nullptr && top.contains("starter")) {
            for (const auto& [file, text] : built_in->starter) {
                made_.design.starter.push_back(Source::of(file, text));
            }
        } else if (!name.empty() && is_directory(file_.parent_path() / name, ignored)) {
            made_.design.starter = sources_in(file_.parent_path() / name);
        } else if (top.contains("starter")) {
            refuse(top["starter"].node()->source(),
                   quote(name) + " is neither a folder nor the name of a built-in assignment.");
        }
    }

    RuleFlags read_rules(const toml::table& rules) const {
        RuleFlags flags;
        expect_keys(rules, vocabulary_.rules);
        for (const auto& [key, value] : rules) {
            const std::string flag = "--" + std::string(key.str());
            if (key == "strict" || value.is_boolean()) {
                if (truth_at(rules, key, false)) {
                    flags.emplace_back(flag, "");
                }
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
            expect_keys(table, {"variables", "public-methods", "private-methods", "more-methods",
                                "optional"});
            const ClassDemand demand{printable(name.str()),
                                     table.contains("variables")
                                         ? std::optional(texts_at(table, "variables"))
                                         : std::nullopt,
                                     texts_at(table, "public-methods"),
                                     texts_at(table, "private-methods"),
                                     truth_at(table, "more-methods", true),
                                     texts_at(table, "optional")};
            made_.design.classes.push_back(demand);
            made_.design.checks.insert({"classes", demand.names_members() ? "members" : "classes"});
        }
    }

    void read_points(const toml::table& points) {
        Names known = made_.runs ? vocabulary_.checks : Names();
        for (const Trial& trial : made_.trials) {
            if (made_.runs) {
                known.push_back(trial.name);
            }
        }
        const Names of_play = known;
        for (const referee::CheckReport& check : design_checks()) {
            known.push_back(check.name);
        }
        expect_keys(points, known);
        double total = 0;
        for (const auto& [key, value] : points) {
            const std::string name(key.str());
            const double worth = *number_at(points, key, max_points);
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

    void read_items(const toml::table& items) {
        std::map<toml::source_position, Item> in_order;
        for (const auto& [key, value] : items) {
            const toml::table& table = table_at(items, key);
            expect_keys(table, {"claim", "levels", "shows"});
            Item item{std::string(key.str()), printable(text_at(table, "claim", key.data())),
                      read_levels(table), texts_at(table, "shows")};
            const bool is_plain = !item.name.empty() &&
                                  item.name.find_first_not_of(
                                      "abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
            if (!is_plain || made_.points.contains(item.name) ||
                made_.design.checks.contains(item.name) ||
                std::count(vocabulary_.checks.begin(), vocabulary_.checks.end(), item.name) > 0) {
                refuse(
                    key.source(),
                    "an item needs a name that no check has, of small letters, digits and dashes.");
            }
            in_order[key.source().begin] = std::move(item);
        }
        for (auto& [place, item] : in_order) {
            made_.items.push_back(std::move(item));
        }
    }

    std::vector<Level> read_levels(const toml::table& item) const {
        const toml::table& table = table_at(item, "levels");
        std::vector<Level> levels;
        for (const auto& [words, points] : table) {
            levels.push_back({*number_at(table, words, max_points), printable(words.str())});
        }
        std::stable_sort(levels.begin(), levels.end(),
                         [](const Level& a, const Level& b) { return a.points > b.points; });
        if (levels.size() < 2 || levels.front().points == 0) {
            refuse(item.source(),
                   R"(an item needs 'levels', such as { "Good" = 2, "Missing" = 0 }.)");
        }
        return levels;
    }

    void read_costs(const toml::table& costs) {
        expect_keys(costs, {"does-not-compile", "late-day", "most-for-lateness"});
        made_.costs = {number_at(costs, "does-not-compile", max_points),
                       number_at(costs, "late-day", max_points).value_or(0),
                       number_at(costs, "most-for-lateness", max_points).value_or(max_points)};
    }

    const Path& file_;
    const Vocabulary& vocabulary_;
    Assignment made_;
};

}  // namespace

Assignment read_assignment(std::string_view text, const Path& file, const Vocabulary& vocabulary) {
    return AssignmentReader(text, file, vocabulary).read();
}

}  // namespace nimwalk::marking
