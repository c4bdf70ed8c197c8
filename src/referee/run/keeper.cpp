#include "referee/run/keeper.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "base/text.hpp"
#include "referee/run/confinement.hpp"
#include "referee/run/proc_files.hpp"

namespace nimwalk::referee {
namespace {

/// All that starting the program needs, made ready before the fork, after which nothing may
/// allocate.
class SpawnPlan {
public:
    SpawnPlan(const Launch& launch, const std::string& terminal) {
        for (const std::string& word : launch.words) {
            arguments_.push_back(const_cast<char*>(word.c_str()));
        }
        arguments_.push_back(nullptr);
        for (const std::string& entry : launch.environment) {
            environment_.push_back(const_cast<char*>(entry.c_str()));
        }
        for (char** entry = environ; launch.environment.empty() && *entry != nullptr; ++entry) {
            if (!std::string_view(*entry).starts_with("TERM=")) {
                environment_.push_back(*entry);
            }
        }
        environment_.insert(environment_.end(), {const_cast<char*>("TERM=dumb"), nullptr});

        sigset_t signals;
        posix_spawnattr_init(&attributes_);
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes_, &signals);
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes_, &signals);
        posix_spawnattr_setflags(
            &attributes_, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

        posix_spawn_file_actions_init(&actions_);
        posix_spawn_file_actions_addopen(&actions_, STDIN_FILENO, terminal.c_str(), O_RDWR, 0);
        posix_spawn_file_actions_adddup2(&actions_, STDIN_FILENO, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions_, STDIN_FILENO, STDERR_FILENO);
        if (!launch.folder.empty()) {
            posix_spawn_file_actions_addchdir_np(&actions_, launch.folder.c_str());
        }
    }
    SpawnPlan(const SpawnPlan&) = delete;
    SpawnPlan& operator=(const SpawnPlan&) = delete;
    ~SpawnPlan() {
        posix_spawn_file_actions_destroy(&actions_);
        posix_spawnattr_destroy(&attributes_);
    }

    /// Starts the program. Returns 0, or the error number.
    int spawn(pid_t& program) const {
        return posix_spawnp(&program, arguments_.front(), &actions_, &attributes_,
                            arguments_.data(), environment_.data());
    }

private:
    std::vector<char*> arguments_;
    std::vector<char*> environment_;
    posix_spawnattr_t attributes_{};
    posix_spawn_file_actions_t actions_{};
};

/// In the keeper, the line to the referee is the one open file.
constexpr int keeper_line = STDIN_FILENO;

void tell_referee(int number) {
    send(keeper_line, &number, sizeof number, MSG_NOSIGNAL);
}

void become_keeper(int line) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    dup2(line, keeper_line);
    closefrom(keeper_line + 1);
    const rlimit no_core{0, 0};
    const rlimit file_size{max_written_file_mebibytes << 20U, max_written_file_mebibytes << 20U};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_FSIZE, &file_size);
}

/// Returns when the referee hangs up. The program is left uncollected, so that its number, which
/// also names its process group, cannot pass to a stranger.
void watch_until_dismissed(pid_t program) {
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    const int endings = signalfd(-1, &child_ended, SFD_NONBLOCK);
    std::array<pollfd, 2> files{{{keeper_line, POLLIN, 0}, {endings, POLLIN, 0}}};
    while (files[0].revents == 0) {
        poll(files.data(), files.size(), -1);
        signalfd_siginfo notice{};
        siginfo_t end{};
        if (read(files[1].fd, &notice, sizeof notice) > 0 &&
            waitid(P_PID, program, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0) {
            tell_referee(end.si_code == CLD_EXITED ? W_EXITCODE(end.si_status, 0) : end.si_status);
            files[1].fd = -1;
        }
    }
}

/// Returns whether there was a child to kill.
bool kill_children() {
    bool found = false;
    IdListing processes("/proc");
    while (const auto id = processes.next()) {
        if (const auto status = status_of(*id); status && status->parent == getpid()) {
            found = kill(*id, SIGKILL) == 0 || found;
        }
    }
    return found;
}

void kill_descendants(pid_t program) {
    kill(-program, SIGKILL);
    waitpid(program, nullptr, 0);
    // Each death makes us the parent of the next generation, wherever it has hidden.
    pid_t collected = 0;
    while ((collected = waitpid(-1, nullptr, WNOHANG)) >= 0) {
        if (collected == 0 && (!kill_children() || waitpid(-1, nullptr, 0) < 0)) {
            return;
        }
    }
}

[[noreturn]] void keep(const SpawnPlan& plan, const Walls& rules, int line) {
    const int unconfined = rules.enforce();
    become_keeper(line);
    pid_t program = 0;
    const int error = unconfined != 0 ? unconfined : plan.spawn(program);
    tell_referee(error);
    if (error == 0) {
        watch_until_dismissed(program);
        kill_descendants(program);
    }
    _exit(0);
}

std::string why_not_started(const std::string& program, int error) {
    if (error == ENOENT && program.find(' ') != std::string::npos) {
        return "it was not found. Give the program and each argument as separate words after --.";
    }
    if (error == ENOENT) {
        return program.find('/') == std::string::npos
                   ? "it was not found on the PATH. Install it, or put ./ before a program in this "
                     "folder."
                   : "it was not found, or the interpreter on its first line was not.";
    }
    if (error == EACCES || error == ENOEXEC) {
        return "it is not executable. Compile it, or name its interpreter before it.";
    }
    return std::generic_category().message(error) + '.';
}

}  // namespace

Keeper::Keeper(const Launch& launch, const std::string& terminal) {
    const SpawnPlan plan(launch, terminal);
    const Walls rules(launch, terminal);
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0) {
        id_ = fork();
    }
    if (id_ == 0) {
        // Addresses show in variables that were never set. Where this is barred, a replay tells.
        if (launch.is_host) {
            personality(ADDR_NO_RANDOMIZE);
        }
        keep(plan, rules, ends[1]);
    }
    int error = errno;
    line_.reset(ends[0]);
    Descriptor(ends[1]).reset();
    if (id_ < 0) {
        throw Unfinished("Cannot start a process: " + std::generic_category().message(error) + ".");
    }
    error = 0;
    while (recv(line_.number(), &error, sizeof error, 0) < 0 && errno == EINTR) {
    }
    if (error != 0) {
        dismiss();
        throw CannotStart(fmt::format("Cannot start {}: {}", quote(launch.words.front()),
                                      why_not_started(launch.words.front(), error)));
    }
}

Keeper::~Keeper() {
    dismiss();
}

void Keeper::dismiss() {
    shutdown(line_.number(), SHUT_RDWR);
    kill(id_, SIGCONT);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<int> Keeper::ending() {
    int status = SIGKILL;  // Stands if the keeper itself was killed.
    if (!ending_ && recv(line_.number(), &status, sizeof status, MSG_DONTWAIT) >= 0) {
        ending_ = status;
    }
    return ending_;
}

}  // namespace nimwalk::referee
