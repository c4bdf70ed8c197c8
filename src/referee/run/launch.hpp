// A program to run, and the walls around it. This header holds nothing particular to Linux.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nimwalk/errors.hpp"

namespace nimwalk::referee {

/// What keeps a program to its own folder and the system's programs, from the weakest.
enum class Confinement {
    none,
    landlock,    ///< Of the network it bars TCP alone, and that only since Linux 6.7.
    bubblewrap,  ///< It also hides the network and all other processes.
};

/// In a confined program's folder, this one is on the PATH.
constexpr std::string_view own_commands_folder = ".commands";

struct Launch {
    std::vector<std::string> words;        ///< Its name, then its arguments. No shell reads them.
    std::string folder;                    ///< Where it runs; empty for the current folder.
    std::vector<std::string> environment;  ///< Empty to inherit ours.
    Confinement confinement = Confinement::none;
    bool is_host = false;  ///< Whether it takes orders for runs, as notices.hpp describes.
};

/// The program is missing, or is not something that can be run.
class CannotStart : public Refusal {
public:
    using Refusal::Refusal;
};

/// Returns the strongest confinement that works on this machine.
Confinement best_confinement();

/// Returns the first program of this name on the PATH that a confined program may run.
std::optional<std::string> find_tool(const std::string& name);

/// Receives a command and the absolute path of the one folder that it may change. Returns its
/// launch, with none of our environment.
Launch confined(std::vector<std::string> command, const std::string& folder,
                Confinement confinement);

}  // namespace nimwalk::referee
