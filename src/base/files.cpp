#include "base/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk {
namespace {

std::string shown_path(const std::string& path) {
    return path == "-" ? "standard input" : fmt::format("'{}'", printable(path));
}

}  // namespace

bool read_more(int file, const std::string& path, std::string& bytes, BeforeRead before) {
    std::array<char, 16384> block{};
    while (true) {
        if (before != nullptr) {
            before(file);
        }
        const ssize_t size = ::read(file, block.data(), block.size());
        if (size >= 0) {
            bytes.append(block.data(), static_cast<std::size_t>(size));
            return size > 0;
        }
        if (errno == EIO && isatty(file) == 1) {  // The terminal was closed.
            return false;
        }
        if (errno != EINTR && errno != EAGAIN) {
            throw Refusal(cannot("read", path));
        }
    }
}

std::string read_start(const std::string& path, std::size_t most, BeforeRead before) {
    const bool piped = path == "-";
    const auto close_file = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close_file)> file(
        piped ? nullptr : std::fopen(path.c_str(), "rbe"), close_file);
    if (!piped && !file) {
        throw Refusal(cannot("read", path));
    }
    std::string bytes;
    while (bytes.size() < most &&
           read_more(piped ? STDIN_FILENO : fileno(file.get()), path, bytes, before)) {
    }
    bytes.resize(std::min(bytes.size(), most));
    return bytes;
}

std::string read_whole(const std::string& path, std::size_t most_mebibytes, BeforeRead before) {
    std::string bytes = read_start(path, (most_mebibytes << 20U) + 1, before);
    if (bytes.size() > most_mebibytes << 20U) {
        throw Refusal(fmt::format("Cannot read {}: it is larger than the limit of {} MiB.",
                                  shown_path(path), most_mebibytes));
    }
    return bytes;
}

std::string cannot(std::string_view verb, const std::string& path) {
    const std::string cause = std::generic_category().message(errno);
    return fmt::format("Cannot {} {}: {}.", verb, shown_path(path), cause);
}

}  // namespace nimwalk
