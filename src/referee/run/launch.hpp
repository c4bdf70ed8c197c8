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
    other_user,  ///< For root alone. It has no sockets, but reads whatever any user may.
    landlock,    ///< With no sockets; for root, as another user too.
    bubblewrap,  ///< It also hides all other processes.
};

/// In a confined program's folder, this one is on the PATH.
constexpr std::string_view own_commands_folder = ".commands";

struct Launch {
    std::vector<std::string> words;        ///< Its name, then its arguments. No shell reads them.
    std::string folder;                    ///< Where it runs; empty for the current folder.
    std::vector<std::string> environment;  ///< Empty to inherit ours.
    Confinement confinement = Confinement::none;
    bool is_host = false;  ///< Whether it takes orders for runs, as notices.hpp describes.
    std::vector<std::string> readable;  ///< If confined: all that it may read besides its folder.
};

/// The program is missing, or is not something that can be run.
class CannotStart : public Refusal {
public:
    using Refusal::Refusal;
};

/// Returns the strongest confinement that works on this machine. Receives a folder to make and
/// try them in, inside a private one.
Confinement best_confinement(const std::string& folder);

/// Returns the first program of this name on the PATH that a confined program may run.
std::optional<std::string> find_tool(const std::string& name);

/// Receives a command and the absolute path of the one folder that it may change. Returns its
/// launch, with none of our environment. Files that the command names by their absolute paths may
/// be read.
Launch confined(std::vector<std::string> command, const std::string& folder,
                Confinement confinement);

}  // namespace nimwalk::referee
