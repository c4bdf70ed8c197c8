#include "cli/nim/rule_options.hpp"

#include "cli/frame/common_options.hpp"
#include "cli/io/wrapping.hpp"

namespace nimwalk::cli {

std::vector<Option> nim_options(nim::Setting::Scope scope) {
    std::vector<Option> options;
    for (const nim::Setting& setting : nim::settings()) {
        if (setting.scope == scope) {
            options.push_back({"--" + setting.name, setting.value, setting.help, setting.choices});
        }
    }
    return options;
}

std::vector<Option> nim_rule_options() {
    return nim_options(nim::Setting::Scope::rules);
}

nim::Choices read_nim_settings(const Arguments& arguments, nim::Setting::Scope widest) {
    nim::SettingText text;
    for (const nim::Setting& setting : nim::settings()) {
        if (setting.scope <= widest) {
            text.*setting.member = arguments.text("--" + setting.name);
        }
    }
    return nim::parse_settings(text);
}

nim::Rules read_nim_rules(const Arguments& arguments) {
    return read_nim_settings(arguments, nim::Setting::Scope::rules).rules;
}

nim::Solver make_solver(const Arguments& arguments, Console& console) {
    return nim::Solver(read_nim_rules(arguments), {&console.progress(), read_threads(arguments)});
}

void print_rules(const nim::Rules& rules, Console& console) {
    console.print("{}\n\n", wrapped(rules.describe()));
}

void begin_nim_json(const nim::Rules& rules, JsonWriter& json) {
    json.begin_object().field("take", rules.set().name()).field("last", rules.last_name());
}

}  // namespace nimwalk::cli
