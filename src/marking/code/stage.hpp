// One program of a submission, compiled in a scratch copy, with the drivers of its trials.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "marking/code/recipe.hpp"
#include "marking/code/workshop.hpp"
#include "marking/trials/trial.hpp"

namespace nimwalk::marking {

/// How to start the program or a driver.
struct Start {
    referee::Launch launch;
    referee::Entry entry;
    std::shared_ptr<referee::Runner> runner;  ///< Shared among all that one host can start.
};

struct StagePlan {
    Path folder;  ///< The submission's, which is only read.
    const std::vector<Source>& sources;
    referee::Confinement confinement = referee::Confinement::none;
    double timeout = 0;
    bool is_hosted = true;
};

class Stage {
public:
    /// Compiles the program. Receives the trials that may be asked for: each has a driver in its
    /// language. Throws Unfinished if a tool is missing or passes a limit.
    Stage(const StagePlan& plan, const Program& program, const std::vector<const Trial*>& trials,
          Progress& progress);

    /// Returns what the compiler said if the program, or else this trial's driver, does not
    /// compile.
    std::optional<std::string> complaint(const Trial* trial = nullptr);

    /// Returns the compiler's name and version.
    std::string compiler() const;

    /// Returns how to start the program, or else a trial's driver with these arguments.
    Start start(const Trial* trial = nullptr, const std::vector<std::string>& arguments = {});

private:
    struct Part {
        Recipe recipe;
        std::optional<referee::ToolOutput> compiled;
    };

    std::vector<Source> plan_parts(const StagePlan& plan, const Program& program,
                                   const std::vector<const Trial*>& trials);
    void compile_java();

    Language language_;
    bool is_hosted_;
    double timeout_;
    Progress& progress_;
    std::vector<Part> parts_;  ///< The program's first. Trials with the same files share one.
    std::map<const Trial*, std::size_t> part_of_;
    Scratch scratch_;
    Workshop workshop_;
    std::map<CommandWords, std::shared_ptr<referee::Runner>> runners_;
};

/// Returns a trial's files in one language, its driver first.
std::vector<Source> files_in(Language language, const Trial& trial);

/// Returns as much of a compiler's complaint as a student needs.
std::string first_lines_of(std::string_view output);

}  // namespace nimwalk::marking
