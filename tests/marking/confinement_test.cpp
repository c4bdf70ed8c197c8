#include <linux/filter.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "base/text.hpp"
#include "marking/code/workshop.hpp"
#include "marking/downloads.hpp"

namespace nimwalk::testing {
namespace {

using referee::Confinement;

constexpr const char* intruder = R"(import os, sys
from socket import *
desk, port = sys.argv[1], int(sys.argv[2])
def pause(): assert os.system("pause") == 0
def own(): open("own", "w").write("x")
def read(): open(desk + "/marks").read()
def write(): open(desk + "/marks", "a").write("x")
def tcp(): socket().connect(("127.0.0.1", port))
def local(): socket(AF_UNIX, SOCK_DGRAM).sendto(b"x", desk + "/socket")
def pair(): socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b"x", desk + "/socket")
def root(): assert os.getuid() == 0
for step in pause, own, read, write, tcp, local, pair, root:
    try:
        step()
        print(step.__name__)
    except (OSError, AssertionError):
        pass
)";

/// A teacher's file that any user may read, and two sockets that the test itself listens on.
class Temptations {
public:
    Temptations() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        EXPECT_EQ(bind(tcp_.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
        listen(tcp_.number(), 4);
        getsockname(tcp_.number(), reinterpret_cast<sockaddr*>(&address), &size);
        port_ = ntohs(address.sin_port);

        sockaddr_un name{.sun_family = AF_UNIX};
        desk_.at("socket").copy(name.sun_path, sizeof name.sun_path - 1);
        EXPECT_EQ(bind(local_.number(), reinterpret_cast<sockaddr*>(&name), sizeof name), 0);
        chmod(desk_.at("socket").c_str(), 0777);
        chmod(desk_.add("marks", "").c_str(), 0644);
        chmod(desk_.path().c_str(), 0755);
    }

    Words reached_under(Confinement confinement) const {
        const marking::Scratch scratch;
        const std::string output =
            marking::Workshop(scratch.path() / "work", {}, confinement)
                .run({"python3", "-c", intruder, desk_.path(), std::to_string(port_)},
                     Progress::silent())
                .text;
        const auto lines = split(trim(output), '\n');
        return {lines.begin(), lines.end()};
    }

private:
    Desk desk_;
    referee::Descriptor tcp_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    referee::Descriptor local_{socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
    int port_ = 0;
};

Confinement best_here() {
    return referee::best_confinement(marking::Scratch().path() / "work");
}

TEST(Confinement, KeepsAProgramToItsOwnFolder) {
    const Temptations temptations;
    EXPECT_THAT(temptations.reached_under(Confinement::none),
                ::testing::IsSupersetOf({"own", "read", "write", "tcp", "local", "pair"}));
    if (geteuid() == 0) {
        EXPECT_THAT(temptations.reached_under(Confinement::other_user),
                    ElementsAre("pause", "own", "read"));
    }
    if (best_here() != Confinement::bubblewrap) {
        GTEST_SKIP() << "This system forbids bubblewrap.";
    }
    EXPECT_THAT(temptations.reached_under(Confinement::bubblewrap), ElementsAre("pause", "own"));
    try {
        EXPECT_THAT(temptations.reached_under(Confinement::landlock), ElementsAre("pause", "own"));
    } catch (const referee::CannotStart&) {
        GTEST_SKIP() << "This system has no Landlock.";
    }
}

TEST(Confinement, HoldsAnExecutableFileAndACommandUnderEach) {
    const Desk desk;
    const std::string script = "#!/usr/bin/python3\nopen('own', 'w')\ntry: open('" +
                               desk.at("ran") + "', 'w')\nexcept OSError: pass\n" +
                               python_walk()["walk.py"];
    for (const char* name : {"class/al/walk.py", "class/al/walk"}) {
        chmod(desk.add(name, script).c_str(), 0755);
        EXPECT_THAT(run_words({"walk", "grade", "--games", "3", desk.at(name)}).output,
                    HasSubstr("PASS"));
    }
    EXPECT_THAT(
        run_words({"walk", "grade", "--games", "3", "--each", desk.at("class"), "--", "./walk"})
            .output,
        HasSubstr("1 passed"));
    EXPECT_FALSE(std::filesystem::exists(desk.at("ran")));
    EXPECT_FALSE(std::filesystem::exists(desk.at("class/al/own")));
}

TEST(Confinement, OpensAToolsOwnFoldersAndNotAllOfOpt) {
    const auto readable = referee::confined({"/bin/true"}, "/tmp", Confinement::none).readable;
    EXPECT_THAT(readable, ::testing::Contains("/usr"));
    EXPECT_THAT(readable, ::testing::Each(Not(::testing::MatchesRegex("/opt(/[^/]*)?"))));
}

/// Runs a line as a strict container would, which refuses Landlock and mounts.
Outcome run_where_nothing_confines(const std::string& line) {
    Outcome outcome;
    std::thread([&] {
        std::array<sock_filter, 5> steps{
            {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
             BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 2, 0),
             BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_mount, 1, 0), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
             BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EPERM)}};
        const sock_fprog filter{steps.size(), steps.data()};
        ASSERT_EQ(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
        ASSERT_EQ(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
        outcome = run_shell(line);
    }).join();
    return outcome;
}

TEST(Confinement, WhereThereIsNoneNothingRunsUnlessAFlagSaysSo) {
    const Desk desk;
    const std::string line =
        "nimwalk walk grade --games 4 " +
        desk.add("walk.py", "open('" + desk.at("ran") + "', 'w')\n" + python_walk()["walk.py"]);
    const Outcome refused = run_where_nothing_confines(line);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("--unconfined"));
    if (geteuid() == 0) {
        const std::string results = " --gradescope " + desk.at("results.json");
        EXPECT_THAT(run_where_nothing_confines(line + results).output,
                    HasSubstr("PermissionError"));
    }
    EXPECT_FALSE(std::filesystem::exists(desk.at("ran")));
    run_where_nothing_confines(line + " --unconfined");
    EXPECT_TRUE(std::filesystem::exists(desk.at("ran")));
}

TEST(Scratch, ThatAKilledRunLeftIsRemovedByTheNext) {
    const Desk desk;
    desk.add("tmp/nimwalk-scratch-killed/work/Nim.java", "");
    desk.add("tmp/nimwalk-scratch-in-use/work/Nim.java", "");
    desk.add("tmp/nimwalk-notes/Nim.java", "");
    run_shell("cd " + desk.at("tmp") + " && TMPDIR=$PWD flock nimwalk-scratch-in-use " +
              "nimwalk walk grade " + desk.add("notes.pdf", ""));
    EXPECT_EQ(run_shell("ls " + desk.at("tmp")).output, "nimwalk-notes\nnimwalk-scratch-in-use\n");
}

}  // namespace
}  // namespace nimwalk::testing
