// Runs the commands in the manual's "console" blocks, and compares what they print. A line of
// three dots stands for any number of lines.
#include <gmock/gmock.h>

#include <filesystem>
#include <span>

#include "base/text.hpp"
#include "cli/program.hpp"
#include "support/running.hpp"

namespace nimwalk::testing {
namespace {

using Lines = std::vector<std::string>;

struct Example {
    std::string command;
    Lines output;
};

// Editors drop spaces at the end of a line, so those are not compared.
Lines lines_of(std::string_view text) {
    Lines lines;
    for (const std::string_view line :
         split(text.substr(0, text.find_last_not_of('\n') + 1), '\n')) {
        lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return lines;
}

std::vector<Example> examples_in(const std::string& page) {
    std::vector<Example> examples;
    bool inside = false;
    for (const std::string& line : lines_of(contents_of(page))) {
        if (line.starts_with("```")) {
            inside = line == "```console";
        } else if (inside && line.starts_with("$ ")) {
            examples.push_back({line.substr(2), {}});
        } else if (inside) {
            examples.at(examples.size() - 1).output.push_back(line);
        }
    }
    return examples;
}

bool fits(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (shown.front() == "...") {
        return fits(shown.subspan(1), printed) ||
               (!printed.empty() && fits(shown, printed.subspan(1)));
    }
    return !printed.empty() && shown.front() == printed.front() &&
           fits(shown.subspan(1), printed.subspan(1));
}

Lines manual_pages() {
    Lines pages{NIMWALK_SOURCE_DIR "/README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(NIMWALK_SOURCE_DIR "/docs")) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry.path());
        }
    }
    return pages;
}

TEST(Manual, EveryCommandPrintsWhatIsShown) {
    int commands = 0;
    for (const std::string& page : manual_pages()) {
        for (const Example& example : examples_in(page)) {
            const std::string printed = run_shell("exec 2>&1\n" + example.command).output;
            EXPECT_TRUE(fits(example.output, lines_of(printed)))
                << page << ": " << example.command << "\n"
                << printed;
            ++commands;
        }
    }
    EXPECT_GE(commands, 10);
}

TEST(Manual, NamesEveryFlag) {
    const std::string page = contents_of(NIMWALK_SOURCE_DIR "/docs/commands.md");
    for (const cli::CommandGroup& game : cli::program_manual().groups()) {
        for (const cli::Command& command : game.commands) {
            for (const cli::Option& option : command.options) {
                EXPECT_NE(page.find("`" + option.name), std::string::npos) << option.name;
            }
        }
    }
}

}  // namespace
}  // namespace nimwalk::testing
