// The pseudo-terminal that a refereed program talks through. Through a pipe, C and Python would
// hold their output back, and nothing would show that the program had asked a question.
#pragma once

#include <termios.h>

#include <string>
#include <string_view>

#include "referee/run/descriptor.hpp"

namespace nimwalk::referee {

class Terminal {
public:
    /// Opens a terminal that does not echo. Throws Unfinished if the system has none to give.
    Terminal();

    /// Returns the device that the program is to open.
    const std::string& path() const { return path_; }

    /// Returns a file that becomes readable when the program has printed something.
    int output_file() const { return ours_.number(); }

    /// Appends what the program has printed, until the text holds `most` bytes or more.
    /// Returns whether there was anything.
    bool read(std::string& text, std::size_t most) const;

    /// Sends keys to the program.
    void type(std::string_view keys) const;

    /// Returns whether typed keys are still unread.
    bool has_unread_input() const;

    /// Returns whether some thread of some process is blocked in a read of this terminal.
    bool has_reader() const;

    /// Returns whether the program handles each key itself or has turned echo on, so that a line
    /// may come back.
    bool is_raw() const;

    /// Drops unread keys, and undoes whatever a program has set.
    void reset() const;

private:
    termios settings_{};
    Descriptor ours_;
    Descriptor theirs_;  ///< Our own handle on the program's end. It never blocks.
    std::string path_;
    bool shows_readers_ = true;  ///< False on a kernel where has_reader() cannot tell.
};

}  // namespace nimwalk::referee
