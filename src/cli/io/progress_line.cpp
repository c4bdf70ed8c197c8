#include "cli/io/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "cli/io/interrupt.hpp"

namespace nimwalk::cli {

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) == 1) {
    clear();
}

void ProgressLine::report(std::string_view task, double share) {
    throw_if_interrupted();
    if (!on_terminal_ || std::chrono::steady_clock::now() < next_drawing_) {
        return;
    }
    std::fputs(fmt::format("\r{}: {:.0f}% (Ctrl-C stops)\x1b[K", task, 100 * share).c_str(),
               stderr);
    drawn_ = true;
    next_drawing_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
}

void ProgressLine::clear() {
    if (drawn_) {
        std::fputs("\r\x1b[K", stderr);
        drawn_ = false;
    }
    next_drawing_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
}

}  // namespace nimwalk::cli
