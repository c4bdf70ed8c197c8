#include "marking/decisions/decisions_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "marking/assignment/assignment.hpp"
#include "marking/toml_file.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

constexpr std::string_view empty_decisions =
    "# Your decisions. 'nimwalk review' writes them, you may edit them, and 'grade' applies them.\n"
    "format = 1\n";

Ruling read_ruling(const TomlFile& file, const toml::table& checks, const std::string& name,
                   double worth) {
    if (checks[name].is_number()) {
        return *file.number_at(checks, name, worth);
    }
    const std::string word = lower_case(checks[name].value_or(std::string()));
    if (word != "held" && word != "broken") {
        file.refuse(checks[name].node()->source(),
                    quote(name) + R"( must be "held", "broken" or a number of points.)");
    }
    return word == "held" ? referee::Outcome::held : referee::Outcome::broken;
}

Decision read_decision(const TomlFile& file, const toml::table& table, const DecisionRules& rules) {
    file.expect_keys(table, {"mark", "checks", "comment", "late-days", "answer", "pattern"});
    Decision decision;
    decision.mark = file.number_at(table, "mark", max_points);
    decision.comment = file.text_at(table, "comment");
    decision.late_days = file.number_at(table, "late-days", max_late_days);
    decision.answers = file.texts_at(table, "answer");
    decision.patterns = file.texts_at(table, "pattern");

    TomlFile::Names known;
    for (const auto& [name, worth] : rules.worth) {
        known.push_back(name);
    }
    const toml::table& checks = file.table_at(table, "checks");
    file.expect_keys(checks, known);
    for (const auto& [key, value] : checks) {
        const std::string name(key.str());
        decision.checks[name] = read_ruling(file, checks, name, rules.worth.at(name));
    }
    try {
        if (!decision.plays_like({})) {
            rules.check_flags(decision);
        }
    } catch (const Refusal& refusal) {
        const bool is_pattern =
            std::string_view(refusal.what()).find("--pattern") != std::string::npos;
        const toml::node* node = table.get(is_pattern ? "pattern" : "answer");
        file.refuse(node != nullptr ? node->source() : table.source(), refusal.what());
    }
    return decision;
}

Decisions read_decisions(const TomlFile& file, const DecisionRules& rules) {
    file.expect_keys(file.root(), {"format", "student"});
    const toml::table& students = file.table_at(file.root(), "student");
    Decisions decisions;
    for (const auto& [key, value] : students) {
        Decision decision = read_decision(file, file.table_at(students, key), rules);
        if (decision != Decision()) {
            decisions[std::string(key.str())] = std::move(decision);
        }
    }
    return decisions;
}

std::string list_text(const std::vector<std::string>& texts) {
    std::vector<std::string> quoted(texts.size());
    std::transform(texts.begin(), texts.end(), quoted.begin(), toml_text);
    return texts.empty() ? "" : fmt::format("[{}]", fmt::join(quoted, ", "));
}

/// Returns each key with its value as TOML, which is empty where nothing is decided.
std::map<std::string, std::string> values_of(const Decision& decision) {
    const auto number_text = [](std::optional<double> number) {
        return number ? fmt::to_string(*number) : "";
    };
    std::vector<std::string> checks;
    for (const auto& [name, ruling] : decision.checks) {
        const auto* outcome = std::get_if<referee::Outcome>(&ruling);
        checks.push_back(name + " = " +
                         (outcome != nullptr ? toml_text(std::string(name_of(*outcome)))
                                             : number_text(std::get<double>(ruling))));
    }
    return {{"mark", number_text(decision.mark)},
            {"checks", checks.empty() ? "" : fmt::format("{{ {} }}", fmt::join(checks, ", "))},
            {"comment", decision.comment.empty() ? "" : toml_text(decision.comment)},
            {"late-days", number_text(decision.late_days)},
            {"answer", list_text(decision.answers)},
            {"pattern", list_text(decision.patterns)}};
}

std::string table_text(const std::string& student, const Decision& decision) {
    return fmt::format("\n[student.{}]\n{}", toml_text(student), decision_text(decision));
}

/// Changes to a text, at places that the parser gave.
class Patch {
public:
    explicit Patch(std::string text) : text_(std::move(text)) {
        for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos;) {
            line_starts_.push_back(++at);
        }
    }

    void change_table(const toml::table& table, const Decision& old, const Decision& now) {
        const auto old_values = values_of(old);
        for (const auto& [key, value] : values_of(now)) {
            const auto found = table.find(key);
            if (value == old_values.at(key)) {
                continue;
            }
            if (found == table.end()) {
                const std::size_t at = offset_of({table.source().begin.line + 1, 1});
                edits_.insert({at, {at, fmt::format("{} = {}\n", key, value)}});
            } else if (const toml::source_region& place = found->second.source(); !value.empty()) {
                edits_.insert({offset_of(place.begin), {offset_of(place.end), value}});
            } else {
                const std::size_t end = offset_of(place.end);
                edits_.insert({offset_of(found->first.source().begin),
                               {text_[end] == '\n' ? end + 1 : end, ""}});
            }
        }
    }

    void append(const std::string& text) { appended_ += text; }

    std::string text() const {
        std::string text;
        std::size_t done = 0;
        for (const auto& [begin, edit] : edits_) {
            text += text_.substr(done, std::max(begin, done) - done) + edit.text;
            done = std::max(done, edit.end);
        }
        return text + text_.substr(done) + appended_;
    }

private:
    struct Edit {
        std::size_t end = 0;
        std::string text;
    };

    /// The parser counts characters, and from 1.
    std::size_t offset_of(toml::source_position place) const {
        std::size_t at =
            line_starts_[std::clamp<std::size_t>(place.line, 1, line_starts_.size()) - 1];
        for (std::size_t column = 1; column < place.column && at < text_.size(); ++column) {
            do {
                ++at;
            } while ((static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80U);
        }
        return at;
    }

    std::string text_;
    std::vector<std::size_t> line_starts_{0};
    std::multimap<std::size_t, Edit> edits_;
    std::string appended_;
};

}  // namespace

std::string decision_text(const Decision& decision) {
    std::string text;
    for (const auto& [key, value] : values_of(decision)) {
        if (!value.empty()) {
            text += fmt::format("{} = {}\n", key, value);
        }
    }
    return text;
}

DecisionsFile::DecisionsFile(Path file, DecisionRules rules)
    : file_(std::move(file)), rules_(std::move(rules)) {
    const std::string bytes = exists(file_) ? read_whole(file_, max_decisions_mebibytes) : "";
    text_ = trim(bytes).empty() ? std::string(empty_decisions) : decode_text(bytes);
    text_ += text_.ends_with('\n') ? "" : "\n";
    decisions_ = read_decisions(TomlFile(text_, file_, decisions_format), rules_);
}

void DecisionsFile::change(const Decisions& changes) {
    const TomlFile old(text_, file_, decisions_format);
    Patch patch(text_);
    Decisions wanted = decisions_;
    for (const auto& [student, decision] : changes) {
        if (const toml::table* table = old.root()["student"][student].as_table()) {
            patch.change_table(*table, wanted[student], decision);
        } else if (decision != Decision()) {
            patch.append(table_text(student, decision));
        }
        wanted[student] = decision;
    }
    std::erase_if(wanted, [](const auto& one) { return one.second == Decision(); });

    const auto holds_wanted = [&](const std::string& text) {
        return read_decisions(TomlFile(text, file_, decisions_format), rules_) == wanted;
    };
    std::string text = patch.text();
    bool is_patched = false;
    try {
        is_patched = holds_wanted(text);
    } catch (const Refusal&) {
        // The plain text below shows whether the change is at fault, or the file's layout.
    }
    if (!is_patched) {
        text = empty_decisions;
        for (const auto& [student, decision] : wanted) {
            text += table_text(student, decision);
        }
        if (!holds_wanted(text)) {
            throw Refusal("That decision cannot be written as TOML.");
        }
        keep_copy(file_);
    }
    store(file_, text);
    text_ = std::move(text);
    decisions_ = std::move(wanted);
}

}  // namespace nimwalk::marking
