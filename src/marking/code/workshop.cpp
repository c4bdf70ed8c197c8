#include "marking/code/workshop.hpp"

#include <fmt/format.h>

#include "marking/code/hosts.hpp"

namespace nimwalk::marking {

Workshop::Workshop(Path folder, const std::vector<Source>& sources,
                   referee::Confinement confinement)
    : folder_(std::move(folder)), confinement_(confinement) {
    for (const Source& source : sources) {
        store(folder_ / source.path, source.text);
    }
    if (!sources.empty()) {
        store_host(folder_, sources.front().language);
    }
    // Programs written on Windows call system("pause") and system("cls").
    for (const char* name : {"pause", "PAUSE", "cls", "CLS"}) {
        const Path stand_in = folder_ / referee::own_commands_folder / name;
        store(stand_in, "#!/bin/sh\n");
        permissions(stand_in, std::filesystem::perms::owner_all);
    }
}

referee::Launch Workshop::launch(std::vector<std::string> command) const {
    if (command.front().find('/') == std::string::npos) {
        const auto tool = referee::find_tool(command.front());
        if (!tool) {
            throw Unfinished(fmt::format(
                "{} is not installed on this machine, under /usr or /opt. That is no fault of the "
                "submission.",
                command.front()));
        }
        command.front() = *tool;
    }
    return referee::confined(std::move(command), folder_, confinement_);
}

referee::ToolOutput Workshop::run(const std::vector<std::string>& command,
                                  Progress& progress) const {
    return referee::run_tool(launch(command), [&progress] { progress.report("Building", 0); });
}

}  // namespace nimwalk::marking
