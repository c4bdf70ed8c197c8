#include "cli/io/system_console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "base/files.hpp"
#include "cli/io/interrupt.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

SystemConsole::SystemConsole() {
    traits_.input_is_terminal = isatty(STDIN_FILENO) == 1;
    traits_.output_is_terminal = isatty(STDOUT_FILENO) == 1;
    traits_.watched = traits_.output_is_terminal && environment("TERM") != "dumb";
    traits_.colour = traits_.watched && environment("NO_COLOR").empty();
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        traits_.columns = std::max<std::size_t>(size.ws_col, 20);
    }
}

void SystemConsole::write(std::string_view text) {
    constexpr std::size_t buffer_size = 65536;
    unwritten_ += text;
    if (unwritten_.size() >= buffer_size) {
        // A long table that goes to a file keeps its progress line.
        traits_.output_is_terminal ? flush() : send();
    }
}

void SystemConsole::flush() {
    progress_.clear();
    send();
}

void SystemConsole::send() {
    const std::string text = std::exchange(unwritten_, {});
    for (std::string_view rest = text; !rest.empty() && !output_failed_;) {
        const ssize_t written = ::write(STDOUT_FILENO, rest.data(), rest.size());
        if (written >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EPIPE) {
            throw Interrupted(SIGPIPE);
        } else if (errno == EAGAIN) {
            pollfd request{STDOUT_FILENO, POLLOUT, 0};
            poll(&request, 1, -1);
        } else if (errno != EINTR) {
            output_failed_ = true;
            throw Unfinished(fmt::format("Cannot write the output: {}.", std::strerror(errno)));
        }
        if (!rest.empty()) {
            throw_if_interrupted();
        }
    }
}

void SystemConsole::warn(std::string_view text) {
    try {
        flush();
    } catch (const Unfinished& failure) {
        std::fprintf(stderr, "nimwalk: %s\n", failure.what());
    } catch (const Interrupted&) {  // Nobody reads the output any more; the warning still counts.
    }
    std::fwrite(text.data(), 1, text.size(), stderr);
}

std::optional<std::string> SystemConsole::read_line() {
    flush();
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() <= max_line_bytes) {
        const std::size_t searched = unread_.size();
        if (!read_more(STDIN_FILENO, "-", unread_, wait_for_input)) {
            return unread_.empty() ? std::nullopt : std::optional(std::exchange(unread_, {}));
        }
        end = unread_.find('\n', searched);
    }
    if (end > max_line_bytes) {
        throw Refusal("A line of the input is longer than 1 MiB, so it cannot be an answer.");
    }
    progress_.clear();
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    return line;
}

void SystemConsole::pause(int milliseconds) {
    flush();
    throw_if_interrupted();
    poll(nullptr, 0, milliseconds);
    throw_if_interrupted();
}

}  // namespace nimwalk::cli
