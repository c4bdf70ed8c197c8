#include "referee/run/confinement.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <filesystem>

#include "referee/run/system_paths.hpp"
#include "referee/run/tool.hpp"

namespace nimwalk::referee {
namespace {

namespace fs = std::filesystem;

constexpr uid_t nobody = 65534;

bool builds_own_walls(Confinement confinement) {
    return confinement == Confinement::landlock || confinement == Confinement::other_user;
}

std::vector<std::string> bubblewrap_words(const Launch& launch) {
    const std::string user = std::to_string(nobody);
    std::vector<std::string> words{find_tool("bwrap").value_or("bwrap")};
    words.insert(words.end(), {"--unshare-all", "--unshare-user", "--uid", user, "--gid", user});
    words.insert(words.end(), {"--die-with-parent", "--cap-drop", "ALL"});
    words.insert(words.end(), {"--proc", "/proc", "--dev", "/dev", "--dir", "/tmp"});
    for (const std::string& path : launch.readable) {
        words.insert(words.end(), {"--ro-bind", path, path});
    }
    // To root, /proc/sys is the machine's own settings.
    words.insert(words.end(), {"--bind", launch.folder, launch.folder, "--chdir", launch.folder,
                               "--remount-ro", "/proc", "--"});
    return words;
}

/// Makes root's folder the other user's, once: after that a program may have left links in it.
void give_away(const fs::path& folder) {
    struct stat status {};
    if (stat(folder.c_str(), &status) != 0 || status.st_uid == nobody) {
        return;
    }
    bool given = true;
    for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
        given = given && lchown(path.c_str(), nobody, nobody) == 0;
    }
    permissions(folder, fs::perms::owner_all);
    permissions(folder.parent_path(), fs::perms::others_exec, fs::perm_options::add);
    if (!given || chown(folder.c_str(), nobody, nobody) != 0) {
        throw CannotStart("Cannot hand a scratch folder to the user 'nobody'.");
    }
}

/// The calls are the kernel's own, since the C library's would wait for threads that a fork left
/// behind.
bool become_nobody() {
    return syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setgid, nobody) == 0 &&
           syscall(SYS_setuid, nobody) == 0;
}

/// Landlock knows only TCP. A connected pair is left, since Java needs one and it leads nowhere.
bool close_sockets() {
#ifdef __aarch64__
    constexpr std::uint32_t own_architecture = AUDIT_ARCH_AARCH64;
#else
    constexpr std::uint32_t own_architecture = AUDIT_ARCH_X86_64;
#endif
    constexpr std::uint32_t first_x32_call = 0x40000000;
    constexpr std::uint32_t socket_type_bits = 0xF;
    constexpr std::uint16_t load = BPF_LD | BPF_W | BPF_ABS;
    std::array<sock_filter, 12> steps{{
        BPF_STMT(load, offsetof(seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, own_architecture, 0, 9),
        BPF_STMT(load, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE, first_x32_call, 7, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_socket, 6, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_io_uring_setup, 5, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_socketpair, 0, 3),
        BPF_STMT(load, offsetof(seccomp_data, args[1])),
        BPF_STMT(BPF_ALU | BPF_AND, socket_type_bits),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SOCK_STREAM, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EACCES),
    }};
    const sock_fprog filter{steps.size(), steps.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

}  // namespace

Launch confined(std::vector<std::string> command, const std::string& folder,
                Confinement confinement) {
    Launch launch{.folder = folder,
                  .environment = {"PATH=/usr/local/bin:/usr/bin:/bin:" +
                                      (fs::path(folder) / own_commands_folder).string(),
                                  "HOME=" + folder, "TMPDIR=" + folder, "LANG=C.UTF-8"},
                  .confinement = confinement,
                  .readable = paths_needed_by(command, folder)};
    if (confinement == Confinement::bubblewrap) {
        launch.words = bubblewrap_words(launch);
    } else if (builds_own_walls(confinement) && geteuid() == 0) {
        give_away(folder);
    }
    std::move(command.begin(), command.end(), std::back_inserter(launch.words));
    return launch;
}

Confinement best_confinement(const std::string& folder) {
    fs::create_directory(folder);
    for (const Confinement confinement :
         {Confinement::bubblewrap, Confinement::landlock, Confinement::other_user}) {
        try {
            if (run_tool(confined({"/bin/true"}, folder, confinement), [] {}).status == 0) {
                return confinement;
            }
        } catch (const CannotStart&) {
            continue;
        }
    }
    return Confinement::none;
}

Walls::Walls(const Launch& launch, const std::string& terminal) : confinement_(launch.confinement) {
    if (builds_own_walls(confinement_) && geteuid() == 0 &&
        chown(terminal.c_str(), nobody, nobody) != 0) {
        throw CannotStart("Cannot hand a terminal to the user 'nobody'.");
    }
    if (confinement_ == Confinement::landlock) {
        make_landlock_rules(launch, terminal);
    }
}

void Walls::make_landlock_rules(const Launch& launch, const std::string& terminal) {
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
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
    for (const fs::path path : launch.readable) {
        allow(path, to_read | (is_directory(path) ? LANDLOCK_ACCESS_FS_READ_DIR : 0));
    }
    allow("/proc", to_read | LANDLOCK_ACCESS_FS_READ_DIR);
    for (const char* device :
         {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty", terminal.c_str()}) {
        allow(device, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate);
    }
    allow(launch.folder, all & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
}

int Walls::enforce() const {
    if (!builds_own_walls(confinement_)) {
        return 0;
    }
    const bool has_landlock = confinement_ == Confinement::landlock;
    const bool keeps_user = has_landlock && geteuid() != 0;
    const bool stand =
        (keeps_user || become_nobody()) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        (!has_landlock || syscall(SYS_landlock_restrict_self, rules_.number(), 0) == 0) &&
        close_sockets();
    return stand ? 0 : errno;
}

}  // namespace nimwalk::referee
