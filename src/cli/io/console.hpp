// The user, as a command sees them. The real one is SystemConsole; tests use one made of strings.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "base/progress.hpp"

namespace nimwalk::cli {

constexpr std::size_t max_line_bytes = 1U << 20U;

/// A style's value is its ANSI code.
enum class Style { bold = 1, dim = 2, red = 31, green, yellow, blue, magenta, cyan };

class Console {
public:
    struct Traits {
        bool input_is_terminal = false;
        bool output_is_terminal = false;
        bool watched = false;  ///< A terminal, and not a dumb one: that is a log or a program.
        bool colour = false;
        std::size_t columns = 80;  ///< 20 or more.
    };

    virtual ~Console() = default;

    virtual const Traits& traits() const = 0;

    /// Writes to standard output, perhaps not before flush(). Throws Unfinished if that fails.
    virtual void write(std::string_view text) = 0;
    virtual void flush() = 0;

    /// Writes to standard error, after whatever output is waiting. Never throws.
    virtual void warn(std::string_view text) = 0;

    /// Returns the next line without its newline, or nothing at the end of input. Throws
    /// Interrupted on Ctrl-C, and a Refusal for a line of more than max_line_bytes.
    virtual std::optional<std::string> read_line() = 0;

    /// Shows what was written, then waits. Throws Interrupted on Ctrl-C.
    virtual void pause(int milliseconds) = 0;

    /// Returns the listener to hand to long work. It throws Interrupted on Ctrl-C.
    virtual Progress& progress() = 0;

    /// Formats and writes.
    template <typename... Values>
    void print(fmt::format_string<Values...> pattern, Values&&... values) {
        write(fmt::format(pattern, std::forward<Values>(values)...));
    }

    /// Returns a JSON writer on standard output.
    JsonWriter json() {
        return JsonWriter([this](std::string_view text) { write(text); });
    }

    /// Returns the text in a style, or unchanged where there is no colour.
    std::string styled(std::string_view text, Style style) const {
        return traits().colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text)
                               : std::string(text);
    }
};

}  // namespace nimwalk::cli
