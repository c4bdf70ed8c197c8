#include "cli/walk/rule_options.hpp"

#include "cli/io/files.hpp"
#include "walk/board_file/jump_file.hpp"
#include "walk/settings/settings.hpp"

namespace nimwalk::cli {

std::vector<Option> walk_rule_options() {
    std::vector<Option> options;
    for (const walk::Setting& setting : walk::settings()) {
        options.push_back({"--" + setting.name, setting.value, setting.help, setting.choices,
                           setting.is_repeatable()});
    }
    return options;
}

walk::Rules read_walk_rules(const Arguments& arguments) {
    walk::RuleText text;
    for (const walk::Setting& setting : walk::settings()) {
        for (const std::string& value : arguments.texts("--" + setting.name)) {
            setting.give(
                text, setting.value.empty() && value.empty() ? "yes" : value,
                setting.names_files() ? read_file(value, walk::max_jump_file_mebibytes) : "");
        }
    }
    return walk::parse_rules(text);
}

}  // namespace nimwalk::cli
