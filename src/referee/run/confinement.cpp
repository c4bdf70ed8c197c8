#include "referee/run/confinement.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>

#include "base/text.hpp"
#include "referee/run/tool.hpp"

namespace nimwalk::referee {
namespace {

namespace fs = std::filesystem;

/// Returns all that a confined program may read: the system's programs, and their settings.
const std::vector<fs::path>& system_paths() {
    static const std::vector<fs::path> paths = [] {
        std::vector<fs::path> found{"/usr", "/opt", "/bin", "/lib", "/lib64", "/nix/store"};
        std::error_code ignored;
        for (const auto& item : fs::directory_iterator("/etc", ignored)) {
            for (const char* start :
                 {"alternatives", "ld.so", "java", "python", "localtime", "crypto-policies"}) {
                found.insert(found.end(),
                             item.path().filename().string().starts_with(start) ? 1 : 0,
                             item.path());
            }
        }
        std::erase_if(found, [&ignored](const fs::path& path) { return !exists(path, ignored); });
        return found;
    }();
    return paths;
}

std::vector<std::string> bubblewrap_words(const std::string& folder) {
    std::vector<std::string> words{find_tool("bwrap").value_or("bwrap"),
                                   "--unshare-all",
                                   "--die-with-parent",
                                   "--cap-drop",
                                   "ALL",
                                   "--proc",
                                   "/proc",
                                   "--dev",
                                   "/dev",
                                   "--dir",
                                   "/tmp"};
    for (const fs::path& path : system_paths()) {
        words.insert(words.end(), {"--ro-bind", path, path});
    }
    // To root, /proc/sys is the machine's own settings.
    words.insert(words.end(),
                 {"--bind", folder, folder, "--chdir", folder, "--remount-ro", "/proc", "--"});
    return words;
}

long landlock_version() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

}  // namespace

std::optional<std::string> find_tool(const std::string& name) {
    const char* folders = std::getenv("PATH");
    for (const fs::path folder : split(folders != nullptr ? folders : "/usr/bin", ':')) {
        const auto is_visible = [](const fs::path& tool) {
            return std::any_of(system_paths().begin(), system_paths().end(),
                               [&tool](const fs::path& top) {
                                   return tool.string().starts_with(top.string() + '/');
                               });
        };
        const fs::path tool = folder / name;
        if (std::error_code ignored;
            access(tool.c_str(), X_OK) == 0 && is_visible(canonical(tool, ignored))) {
            return is_visible(tool) ? tool : canonical(tool);
        }
    }
    return std::nullopt;
}

Launch confined(std::vector<std::string> command, const std::string& folder,
                Confinement confinement) {
    Launch launch{.folder = folder,
                  .environment = {"PATH=/usr/local/bin:/usr/bin:/bin:" +
                                      (fs::path(folder) / own_commands_folder).string(),
                                  "HOME=" + folder, "TMPDIR=" + folder, "LANG=C.UTF-8"},
                  .confinement = confinement};
    if (confinement == Confinement::bubblewrap) {
        launch.words = bubblewrap_words(folder);
    }
    std::move(command.begin(), command.end(), std::back_inserter(launch.words));
    return launch;
}

Confinement best_confinement() {
    for (const Confinement confinement : {Confinement::bubblewrap, Confinement::landlock}) {
        try {
            if (run_tool(
                    confined({"/bin/true"}, fs::canonical(fs::temp_directory_path()), confinement),
                    [] {})
                    .status == 0) {
                return confinement;
            }
        } catch (const CannotStart&) {
            continue;
        }
    }
    return Confinement::none;
}

LandlockRules::LandlockRules(const Launch& launch, const std::string& terminal)
    : is_wanted_(launch.confinement == Confinement::landlock) {
    const long version = is_wanted_ ? landlock_version() : 0;
    if (version < 1) {
        return;
    }
    // Debian 12's headers know only the first two versions. The later rights are, in turn: to
    // truncate; to bind and connect by TCP; and to reach abstract sockets and send signals.
    const std::uint64_t truncate = version >= 3 ? 1U << 14U : 0;
    const std::uint64_t all = ((1U << (version >= 2 ? 14U : 13U)) - 1) | truncate;
    const std::array<std::uint64_t, 3> handled{all, version >= 4 ? 3U : 0U, version >= 6 ? 3U : 0U};
    rules_.reset(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, handled.data(), sizeof handled, 0)));

    const auto allow = [this](const fs::path& path, std::uint64_t rights) {
        const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
        const landlock_path_beneath_attr rule{rights, place.number()};
        syscall(SYS_landlock_add_rule, rules_.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    };
    constexpr std::uint64_t to_read = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
    for (const fs::path& path : system_paths()) {
        allow(path, to_read | (is_directory(path) ? LANDLOCK_ACCESS_FS_READ_DIR : 0));
    }
    allow("/proc", to_read | LANDLOCK_ACCESS_FS_READ_DIR);
    for (const char* device :
         {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty", terminal.c_str()}) {
        allow(device, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate);
    }
    allow(launch.folder, all & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
}

int LandlockRules::enforce() const {
    const bool failed =
        is_wanted_ && (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
                       syscall(SYS_landlock_restrict_self, rules_.number(), 0) != 0);
    return failed ? errno : 0;
}

}  // namespace nimwalk::referee
