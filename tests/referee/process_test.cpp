#include <unistd.h>

#include <csignal>
#include <sstream>

#include "referee/run/session.hpp"
#include "referee/students.hpp"

namespace nimwalk::testing {
namespace {

using referee::Session;
using referee::Stop;

Session session_of(const Words& command, double timeout = 20) {
    return {{command}, timeout, [] {}};
}

void expect_one_exchange(const Words& command) {
    Session session = session_of(command);
    const referee::Reply question = session.listen();
    EXPECT_EQ(question.stop, Stop::waiting);
    EXPECT_EQ(question.text, "Ready?\nNumber? ");
    session.say("7");
    const referee::Reply reply = session.listen();
    EXPECT_EQ(reply.stop, Stop::exited);
    EXPECT_EQ(reply.text, "Got 7\n");
}

TEST(Session, TellsWaitingFromSleepingHoweverTheProgramWaits) {
    for (const std::string manner : {"read", "select", "poll", "epoll", "in_thread"}) {
        SCOPED_TRACE(manner);
        expect_one_exchange(python("unruly.py", {manner}));
    }
}

TEST(Session, SeesThroughAWrapperScript) {
    expect_one_exchange(joined({"sh", "-c", "\"$@\"; exit", "sh"}, python("unruly.py", {"read"})));
    expect_one_exchange(
        joined({"sh", "-c", "\"$@\" | cat", "sh"}, python("unruly.py", {"select"})));
}

TEST(Session, NoticesASecondQuestionAskedInSilence) {
    Session session = session_of({"sh", "-c", "read a; read b; echo $a$b"});
    EXPECT_EQ(session.listen().stop, Stop::waiting);
    session.say("4");
    EXPECT_EQ(session.listen().stop, Stop::waiting);
    session.say("2");
    EXPECT_EQ(session.listen().text, "42\n");
}

TEST(Session, AProgramThatKeepsLookingForAKeyIsNotCalledHung) {
    Session session = session_of(python("unruly.py", {"often"}), 0.05);
    EXPECT_THAT(session.listen().stop,
                ::testing::AnyOf(Stop::listening, Stop::waiting, Stop::dawdled));
}

Stop stop_after_first_question(const std::string& manner, double timeout) {
    Session session = session_of(
        joined({"sh", "-c", "read go; exec \"$@\"", "sh"}, python("unruly.py", {manner})), timeout);
    session.listen();
    session.say("");
    return session.listen().stop;
}

TEST(Session, StopsAProgramAtEachLimit) {
    EXPECT_EQ(stop_after_first_question("spin", 0.3), Stop::silent);
    EXPECT_EQ(stop_after_first_question("sleep", 0.3), Stop::silent);
    EXPECT_EQ(stop_after_first_question("close_terminal", 0.3), Stop::silent);
    EXPECT_EQ(stop_after_first_question("flood", 20), Stop::flooded);
    EXPECT_EQ(stop_after_first_question("swarm", 20), Stop::swarmed);
    EXPECT_EQ(stop_after_first_question("gorge", 20), Stop::bloated);
}

TEST(Session, ReportsAnExitStatusOrASignal) {
    EXPECT_EQ(session_of({"sh", "-c", "exit 7"}).listen().code, 7);
    const referee::Reply killed = session_of({"sh", "-c", "kill -SEGV $$"}).listen();
    EXPECT_EQ(killed.stop, Stop::killed);
    EXPECT_EQ(killed.code, SIGSEGV);
}

TEST(Session, NoShellReadsTheCommand) {
    EXPECT_EQ(session_of({"echo", "$HOME; *"}).listen().text, "$HOME; *\n");
    EXPECT_THROW(session_of({"echo hello"}), referee::CannotStart);
}

void expect_all_gone(const std::string& process_list) {
    std::istringstream ids(contents_of(process_list));
    int count = 0;
    for (pid_t id = 0; ids >> id; ++count) {
        // After a SIGKILL of the referee, nobody waits for the keeper to finish.
        for (int i = 0; i < 1000 && kill(id, 0) == 0; ++i) {
            usleep(10'000);
        }
        EXPECT_NE(kill(id, 0), 0) << id;
    }
    EXPECT_GE(count, 2);
}

/// Starts a grading whose program hides a child, and sends the referee a signal. Returns its
/// status.
int status_after_signal(const std::string& signal, bool each) {
    const ScratchFolder folder;
    const std::string list = folder.add("one/processes", "");
    std::string command = each ? "--each " + folder.path() + " --unconfined --" : "--";
    for (const std::string& word : python("unruly.py", {"hide_children", list})) {
        command += " '" + word + "'";
    }
    const Outcome outcome =
        run_shell("set -m; nimwalk nim grade --timeout 60 " + command + " & until [ $(wc -l < " +
                  list + ") -ge 2 ]; do sleep 0.02; done; kill -" + signal + " $!; wait $!");
    expect_all_gone(list);
    return outcome.status;
}

TEST(Keeper, NothingOutlivesTheRefereeHoweverItIsStopped) {
    EXPECT_EQ(status_after_signal("INT", false), 130);
    EXPECT_EQ(status_after_signal("INT", true), 130);
    EXPECT_EQ(status_after_signal("KILL", false), 137);
}

TEST(Keeper, NothingOutlivesASession) {
    const ScratchFolder folder;
    const std::string list = folder.add("processes", "");
    EXPECT_EQ(
        session_of(
            joined({"sh", "-c",
                    "\"$@\" | head -1 & until [ $(wc -l < $0) -ge 2 ]; do sleep 0.02; done", list},
                   python("unruly.py", {"hide_children", list})))
            .listen()
            .stop,
        Stop::exited);
    expect_all_gone(list);
}

}  // namespace
}  // namespace nimwalk::testing
