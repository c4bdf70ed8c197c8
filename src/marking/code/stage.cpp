#include "marking/code/stage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "marking/code/hosts.hpp"

namespace nimwalk::marking {

std::vector<Source> files_in(Language language, const Trial& trial) {
    std::vector<Source> files = trial.files;
    std::erase_if(files, [language](const Source& file) { return file.language != language; });
    return files;
}

Stage::Stage(const StagePlan& plan, const Program& program, const std::vector<const Trial*>& trials,
             Progress& progress)
    : language_(program.language),
      is_hosted_(plan.is_hosted),
      timeout_(plan.timeout),
      progress_(progress),
      workshop_(scratch_.copy_of(plan.folder), plan_parts(plan, program, trials),
                plan.confinement) {
    if (language_ == Language::java) {
        compile_java();
    }
}

/// Returns all the files that the parts need.
std::vector<Source> Stage::plan_parts(const StagePlan& plan, const Program& program,
                                      const std::vector<const Trial*>& trials) {
    std::vector<Source> all = plan.sources;
    parts_.push_back({recipe_for(program, plan.sources, is_hosted_)});
    part_of_[nullptr] = 0;
    std::map<std::string, std::size_t> parts_by_text;
    for (const Trial* trial : trials) {
        const std::vector<Source> files = files_in(language_, *trial);
        std::string text;
        for (const Source& file : files) {
            text += file.path.string() + file.text;
        }
        const auto [part, is_new] = parts_by_text.emplace(text, parts_.size());
        part_of_[trial] = part->second;
        if (is_new) {
            parts_.push_back({recipe_for(program, plan.sources, is_hosted_, files,
                                         Path(".trials") / trial->name)});
            const std::vector<Source>& added = parts_.back().recipe.files;
            all.insert(all.end(), added.begin(), added.end());
        }
    }
    return all;
}

void Stage::compile_java() {
    CommandWords jobs{"nimwalk.Build"};
    for (const Part& part : parts_) {
        jobs.insert(jobs.end(), part.recipe.compile.begin(), part.recipe.compile.end());
        jobs.emplace_back(";");
    }
    const referee::ToolOutput output = workshop_.run(java_helper(jobs), progress_);
    const std::vector<std::string_view> pieces = split(output.text, '\0');
    if (output.status != 0 || pieces.size() < 3) {
        throw Unfinished("Java's compiler could not be run. " + printable(trim(pieces.front())));
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const bool was_tried = 2 * i + 1 < pieces.size();
        parts_[i].compiled = {was_tried && pieces[2 * i + 1] == "0" ? 0 : 1,
                              std::string(was_tried ? pieces[2 * i] : "")};
    }
}

std::optional<std::string> Stage::complaint(const Trial* trial) {
    Part& part = parts_[part_of_.at(trial)];
    if (!part.compiled) {
        part.compiled = part.recipe.compile.empty() ? referee::ToolOutput()
                                                    : workshop_.run(part.recipe.compile, progress_);
    }
    return part.compiled->status == 0 ? std::nullopt : std::optional(part.compiled->text);
}

std::string Stage::compiler() const {
    const CommandWords ask = language_ == Language::java
                                 ? java_helper({"nimwalk.Build", "--version", ";"})
                                 : CommandWords{parts_.front().recipe.compile.front(), "--version"};
    const std::string answer = workshop_.run(ask, progress_).text;
    return printable(answer.substr(0, answer.find('\n')));
}

Start Stage::start(const Trial* trial, const std::vector<std::string>& arguments) {
    const Recipe& recipe = parts_[part_of_.at(trial)].recipe;
    CommandWords command = recipe.run;
    Start start{.entry = is_hosted_ ? recipe.entry : referee::Entry()};
    std::vector<std::string>& words = is_hosted_ ? start.entry : command;
    words.insert(words.end(), arguments.begin(), arguments.end());
    start.launch = workshop_.launch(command);
    start.launch.is_host = is_hosted_;
    if (is_hosted_ && language_ == Language::python) {
        start.launch.environment.emplace_back("PYTHONHASHSEED=0");
    }
    std::shared_ptr<referee::Runner>& runner = runners_[command];
    if (!runner) {
        runner = std::make_shared<referee::Runner>(start.launch, timeout_);
    }
    start.runner = runner;
    return start;
}

std::string first_lines_of(std::string_view output) {
    constexpr std::size_t most_lines = 15;
    constexpr std::size_t most_bytes_a_line = 300;
    const auto lines = split(output.substr(0, output.find_last_not_of('\n') + 1), '\n');
    std::string text;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        text += printable(lines[i].substr(0, most_bytes_a_line)) + '\n';
    }
    return text;
}

}  // namespace nimwalk::marking
