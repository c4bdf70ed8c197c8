#include "cli/io/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/text.hpp"
#include "cli/io/interrupt.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

std::string cannot(std::string_view verb, std::string_view name) {
    return fmt::format("Cannot {} {}: {}.", verb, name, std::strerror(errno));
}

}  // namespace

bool read_more(int file, std::string_view name, std::string& bytes) {
    std::array<char, 16384> block{};
    while (true) {
        wait_for_input(file);
        const ssize_t size = ::read(file, block.data(), block.size());
        if (size >= 0) {
            bytes.append(block.data(), static_cast<std::size_t>(size));
            return size > 0;
        }
        if (errno == EIO && isatty(file) == 1) {  // The terminal was closed.
            return false;
        }
        if (errno != EINTR && errno != EAGAIN) {
            throw Refusal(cannot("read", name));
        }
    }
}

std::string read_file(const std::string& path, std::size_t most_mebibytes) {
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : fmt::format("'{}'", printable(path));
    const OpenFile file(piped ? nullptr : std::fopen(path.c_str(), "rb"));
    if (!piped && !file) {
        throw_if_interrupted();
        throw Refusal(cannot("read", name));
    }
    std::string bytes;
    while (read_more(piped ? STDIN_FILENO : fileno(file.get()), name, bytes)) {
        if (bytes.size() > most_mebibytes << 20U) {
            throw Refusal(fmt::format("Cannot read {}: it is larger than the limit of {} MiB.",
                                      name, most_mebibytes));
        }
    }
    return bytes;
}

void write_file(const std::string& path, std::string_view content) {
    const std::string name = fmt::format("'{}'", printable(path));
    OpenFile file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fclose(file.release()) != 0) {
        throw_if_interrupted();
        throw Unfinished(cannot("write", name));
    }
}

}  // namespace nimwalk::cli
