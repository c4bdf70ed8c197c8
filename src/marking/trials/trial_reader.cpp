#include "marking/trials/trial_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "marking/code/program.hpp"

namespace nimwalk::marking {
namespace {

class TrialReader {
public:
    TrialReader(const TomlFile& file, const Path& folder, const Vocabulary& vocabulary,
                const std::function<RuleFlags(const toml::table&)>& read_rules)
        : file_(file), folder_(folder), vocabulary_(vocabulary), read_rules_(read_rules) {}

    std::vector<Trial> read() {
        std::vector<Trial> trials;
        std::set<std::string> names(vocabulary_.checks.begin(), vocabulary_.checks.end());
        for (const referee::CheckReport& check : design_checks()) {
            names.insert(check.name);
        }
        std::size_t cases = 0;
        for (const toml::table* table : tables_at(file_.root(), "trial")) {
            const Trial& trial = trials.emplace_back(read_trial(*table));
            expect(names.insert(trial.name).second, *table, "name",
                   fmt::format("a trial or a check is already named {}.", quote(trial.name)));
            expect((cases += trial.cases.size()) <= max_trial_cases, *table, "cases",
                   fmt::format("the trials have more than {} cases.", max_trial_cases));
        }
        return trials;
    }

private:
    void expect(bool holds, const toml::table& table, std::string_view key,
                const std::string& words) const {
        if (!holds) {
            file_.refuse(table.contains(key) ? table.get(key)->source() : table.source(), words);
        }
    }

    std::vector<const toml::table*> tables_at(const toml::table& table,
                                              std::string_view key) const {
        const toml::node* list = table.get(key);
        expect(list == nullptr || list->is_array_of_tables(), table, key,
               fmt::format("'{}' must be a list of tables.", key));
        std::vector<const toml::table*> tables;
        for (std::size_t i = 0; list != nullptr && i < list->as_array()->size(); ++i) {
            tables.push_back(list->as_array()->get_as<toml::table>(i));
        }
        return tables;
    }

    Trial read_trial(const toml::table& table) const {
        file_.expect_keys(
            table, {"name", "claim", "files", "needs", "check", "unless", "kind", "mend", "cases"});
        Trial trial;
        trial.name = file_.text_at(table, "name");
        expect(!trial.name.empty() &&
                   trial.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
                       std::string::npos,
               table, "name", "a trial needs a 'name' of small letters, digits and hyphens.");
        trial.claim = printable(file_.text_at(table, "claim", "It passes the trial " + trial.name));
        trial.mend = printable(file_.text_at(table, "mend"));
        trial.needs = file_.texts_at(table, "needs");
        trial.files = read_files(table);
        read_checks(table, trial);
        trial.kind = read_kind(table, trial.kind);
        for (const toml::table* one : tables_at(table, "cases")) {
            trial.cases.push_back(read_case(*one));
        }
        trial.cases.resize(std::max<std::size_t>(trial.cases.size(), 1));
        return trial;
    }

    std::vector<Source> read_files(const toml::table& table) const {
        const toml::table& inline_sources = file_.table_at(file_.root(), "sources");
        std::vector<Source> files;
        for (const std::string& name : file_.texts_at(table, "files")) {
            const std::string own_name = Path(name).filename();
            expect(language_of(name) && printable(own_name) == own_name, table, "files",
                   quote(name) + " is not a source file.");
            std::error_code ignored;
            expect(inline_sources.contains(name) || is_regular_file(folder_ / name, ignored), table,
                   "files",
                   quote(name) + " is neither under [sources] nor a file beside this one.");
            files.push_back(
                Source::of(own_name, inline_sources.contains(name)
                                         ? file_.text_at(inline_sources, name)
                                         : read_whole(folder_ / name, max_source_mebibytes)));
        }
        expect(!files.empty(), table, "files", "a trial needs 'files', its driver first.");
        std::set<Language> languages;
        for (const Source& file : files) {
            expect(!languages.insert(file.language).second || !programs_in({file}, "").empty(),
                   table, "files", quote(file.path.string()) + " comes first, but has no main.");
        }
        return files;
    }

    void read_checks(const toml::table& table, Trial& trial) const {
        trial.unless = file_.texts_at(table, "unless");
        const std::vector<std::string>& known = vocabulary_.checks;
        for (const char* key : {"check", "unless"}) {
            for (const std::string& name : file_.texts_at(table, key)) {
                expect(std::count(known.begin(), known.end(), name) > 0, table, key,
                       fmt::format("there is no check {}. Use {}.", quote(name),
                                   list_in_words(known, "or")));
            }
        }
        trial.has_own_check = file_.table_at(file_.root(), "points").contains(trial.name);
        expect(!trial.has_own_check || !table.contains("check"), table, "check",
               "a trial with points is a check of its own. Leave out 'check'.");
        trial.check = trial.has_own_check ? trial.name : file_.text_at(table, "check");
    }

    referee::FaultKind read_kind(const toml::table& table, referee::FaultKind usual) const {
        const std::string name = file_.text_at(table, "kind", std::string(name_of(usual)));
        const auto kinds =
            vocabulary_.game == "nim" ? referee::nim_fault_kinds() : referee::walk_fault_kinds();
        const auto kind = std::find_if(kinds.begin(), kinds.end(), [&name](referee::FaultKind one) {
            return name_of(one) == name && is_seen_in_play(one) && !is_robustness(one);
        });
        expect(kind != kinds.end(), table, "kind", quote(name) + " is no kind of fault in play.");
        return *kind;
    }

    TrialCase read_case(const toml::table& table) const {
        file_.expect_keys(table, {"with", "arguments", "rules"});
        TrialCase made;
        made.with = printable(file_.text_at(table, "with"));
        made.arguments = file_.texts_at(table, "arguments");
        made.is_refereed = table.contains("rules");
        made.rules = read_rules_(file_.table_at(table, "rules"));
        std::size_t bytes = 0;
        for (const std::string& word : made.arguments) {
            constexpr std::size_t fewest_bytes_charged = 10;
            bytes += std::max(word.size(), fewest_bytes_charged);
            expect(printable(word) == word && bytes <= max_trial_argument_bytes, table, "arguments",
                   fmt::format("'arguments' takes up to {} words and {} bytes, with no tab.",
                               max_trial_argument_bytes / fewest_bytes_charged,
                               max_trial_argument_bytes));
        }
        return made;
    }

    const TomlFile& file_;
    const Path& folder_;
    const Vocabulary& vocabulary_;
    const std::function<RuleFlags(const toml::table&)>& read_rules_;
};

}  // namespace

std::vector<Trial> read_trials(const TomlFile& file, const Path& folder,
                               const Vocabulary& vocabulary,
                               const std::function<RuleFlags(const toml::table&)>& read_rules) {
    return TrialReader(file, folder, vocabulary, read_rules).read();
}

}  // namespace nimwalk::marking
