#include "support/terminal_session.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace nimwalk::testing {

TerminalSession::TerminalSession(const std::string& words, const std::string& environment) {
    const std::string line = fmt::format("exec env -u NO_COLOR TERM=xterm {} '{}/nimwalk' {}",
                                         environment, NIMWALK_BINARY_DIR, words);
    winsize size{24, 80, 0, 0};
    child_ = forkpty(&terminal_, nullptr, nullptr, &size);
    if (child_ == 0) {
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        _exit(127);
    }
    if (child_ < 0) {
        throw std::runtime_error("cannot open a pseudo-terminal");
    }
}

TerminalSession::~TerminalSession() {
    if (child_ > 0) {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }
    close(terminal_);
}

void TerminalSession::await(const std::string& text) {
    while (screen_.find(text, awaited_) == std::string::npos) {
        if (!read_more()) {
            throw std::runtime_error(fmt::format("'{}' never came in:\n{}", text, screen_));
        }
    }
    awaited_ = screen_.find(text, awaited_) + text.size();
}

void TerminalSession::type(const std::string& keys) const {
    if (write(terminal_, keys.data(), keys.size()) < 0) {
        throw std::runtime_error("the terminal is closed");
    }
}

int TerminalSession::finish() {
    while (read_more()) {
    }
    int status = 0;
    waitpid(child_, &status, 0);
    child_ = -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool TerminalSession::read_more() {
    pollfd request{terminal_, POLLIN, 0};
    if (poll(&request, 1, 60'000) != 1) {
        throw std::runtime_error("the program went silent after:\n" + screen_);
    }
    std::array<char, 4096> block{};
    const ssize_t size = read(terminal_, block.data(), block.size());
    for (ssize_t index = 0; index < size; ++index) {
        if (block[index] != '\r') {
            screen_ += block[index];
        }
    }
    return size > 0;
}

}  // namespace nimwalk::testing
