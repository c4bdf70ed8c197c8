#include "referee/run/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "nimwalk/errors.hpp"

namespace nimwalk::referee {

Terminal::Terminal() {
    constexpr int flags = O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK;
    std::array<char, 64> name{};
    ours_.reset(posix_openpt(flags));
    if (ours_.is_open() && grantpt(ours_.number()) == 0 && unlockpt(ours_.number()) == 0 &&
        ptsname_r(ours_.number(), name.data(), name.size()) == 0) {
        theirs_.reset(open(name.data(), flags));
    }
    if (!theirs_.is_open()) {
        throw Unfinished("Cannot open a pseudo-terminal (" +
                         std::generic_category().message(errno) +
                         "). Check that /dev/pts is mounted.");
    }
    path_ = name.data();

    tcgetattr(theirs_.number(), &settings_);
    settings_.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    settings_.c_oflag &= ~static_cast<tcflag_t>(OPOST);
    reset();
    const winsize wide{.ws_row = 50, .ws_col = 200};
    ioctl(ours_.number(), TIOCSWINSZ, &wide);
    shows_readers_ = !has_reader();  // Nobody is reading yet.
}

void Terminal::reset() const {
    tcsetattr(theirs_.number(), TCSANOW, &settings_);
    tcflush(theirs_.number(), TCIFLUSH);
}

bool Terminal::read(std::string& text, std::size_t most) const {
    const std::size_t before = text.size();
    std::array<char, 4096> buffer{};
    while (text.size() < most) {
        const ssize_t count = ::read(ours_.number(), buffer.data(), buffer.size());
        if (count <= 0) {
            break;
        }
        text.append(buffer.data(), count);
    }
    return text.size() > before;
}

void Terminal::type(std::string_view keys) const {
    // This fails only if the program has stopped reading, which its silence will show.
    [[maybe_unused]] const ssize_t count = write(ours_.number(), keys.data(), keys.size());
}

bool Terminal::has_unread_input() const {
    // Unlike FIONREAD, poll() first delivers keys that are still on their way.
    pollfd request{theirs_.number(), POLLIN, 0};
    return poll(&request, 1, 0) > 0 && (request.revents & POLLIN) != 0;
}

bool Terminal::has_reader() const {
    // Linux lets one reader at a time into a terminal. A read of no bytes that may not block
    // fails exactly when another is inside, whoever that is, and needs no privilege.
    char nothing = 0;
    return shows_readers_ && ::read(theirs_.number(), &nothing, 0) < 0 && errno == EAGAIN;
}

bool Terminal::is_raw() const {
    termios settings{};
    return tcgetattr(theirs_.number(), &settings) == 0 &&
           ((settings.c_lflag & ICANON) == 0 || (settings.c_lflag & ECHO) != 0);
}

}  // namespace nimwalk::referee
