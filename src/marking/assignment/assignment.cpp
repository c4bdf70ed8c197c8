#include "marking/assignment/assignment.hpp"

#include <fmt/format.h>

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using Names = std::vector<std::string>;

class AssignmentReader {
public:
    AssignmentReader(const Path& file, const Vocabulary& vocabulary)
        : file_(file), vocabulary_(vocabulary) {}

    Assignment read(std::string_view text) {
        toml::table top;
        try {
            top = toml::parse(text);
        } catch (const toml::parse_error& error) {
            refuse(error.source(),
                   fmt::format("this is not TOML. {}.", printable(error.description())));
        }
        if (top["format"].value_exact<std::int64_t>() != assignment_format) {
            refuse(top.contains("format") ? top["format"].node()->source() : top.source(),
                   fmt::format("this nimwalk reads assignments that begin with 'format = {}'.",
                               assignment_format));
        }
        expect_keys(top, {"format", "game", "title", "run", "main", "given", "if-shown", "rules",
                          "classes", "points"});
        if (lower_case(text_at(top, "game", vocabulary_.game)) != vocabulary_.game) {
            refuse(top["game"].node()->source(),
                   fmt::format("the game is not '{}', which the command names.", vocabulary_.game));
        }
        made_.title = printable(text_at(top, "title", file_.stem()));
        made_.runs = truth_at(top, "run", true);
        made_.main = text_at(top, "main", "");
        read_given(top);
        read_rules(table_at(top, "rules"));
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
    [[noreturn]] void refuse(const toml::source_region& where, const std::string& words) const {
        throw Refusal(fmt::format("{}, line {}: {}", quote(file_.string()),
                                  std::max<std::size_t>(where.begin.line, 1), words));
    }

    void expect_keys(const toml::table& table, const Names& known) const {
        for (const auto& [key, value] : table) {
            if (std::count(known.begin(), known.end(), key.str()) == 0) {
                refuse(key.source(), fmt::format("there is no key {} here. Use {}.",
                                                 quote(key.str()), list_in_words(known, "or")));
            }
        }
    }

    /// Returns the value of a key, or null. Refuses a value of another type.
    template <typename Value>
    auto value_at(const toml::table& table, std::string_view key, std::string_view type) const {
        const toml::node* node = table.get(key);
        if (node != nullptr && !node->is<Value>()) {
            refuse(node->source(), fmt::format("{} must be {}.", quote(key), type));
        }
        return table.get_as<Value>(key);
    }

    const toml::table& table_at(const toml::table& table, std::string_view key) const {
        static const toml::table none;
        const auto* found = value_at<toml::table>(table, key, "a [table]");
        return found != nullptr ? *found : none;
    }

    std::string text_at(const toml::table& table, std::string_view key,
                        const std::string& usual) const {
        const auto* found = value_at<std::string>(table, key, "text in quotes");
        return found != nullptr ? found->get() : usual;
    }

    bool truth_at(const toml::table& table, std::string_view key, bool usual) const {
        const auto* found = value_at<bool>(table, key, "true or false");
        return found != nullptr ? found->get() : usual;
    }

    /// Returns a text or number, or each of a list of them.
    Names texts_at(const toml::table& table, std::string_view key) const {
        Names texts;
        const auto add = [&](const toml::node& node) {
            if (node.is_string()) {
                texts.push_back(*node.value<std::string>());
            } else if (node.is_integer()) {
                texts.push_back(std::to_string(*node.value<std::int64_t>()));
            } else if (node.is_floating_point()) {
                texts.push_back(fmt::to_string(*node.value<double>()));
            } else {
                refuse(node.source(), quote(key) + " must be text in quotes, a number, or a list.");
            }
        };
        if (const auto* list = table.get_as<toml::array>(key)) {
            std::for_each(list->begin(), list->end(), add);
        } else if (table.contains(key)) {
            add(*table.get(key));
        }
        return texts;
    }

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

    void read_rules(const toml::table& rules) {
        expect_keys(rules, vocabulary_.rules);
        for (const auto& [key, value] : rules) {
            const std::string flag = "--" + std::string(key.str());
            if (key == "strict") {
                made_.flags.insert(made_.flags.end(), truth_at(rules, key, false) ? 1 : 0,
                                   {flag, ""});
                continue;
            }
            for (const std::string& text : texts_at(rules, key)) {
                std::error_code ignored;
                const Path beside = file_.parent_path() / text;
                const bool is_file =
                    (key == "jumps" || key == "language") && is_regular_file(beside, ignored);
                made_.flags.emplace_back(flag, is_file ? beside.string() : text);
            }
        }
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
            if (std::count(vocabulary_.checks.begin(), vocabulary_.checks.end(), name) == 0) {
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
    return AssignmentReader(file, vocabulary).read(text);
}

}  // namespace nimwalk::marking
