#include "marking/disk.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

std::string cannot(std::string_view verb, const Path& file) {
    return fmt::format("Cannot {} '{}': {}.", verb, printable(file.string()),
                       std::generic_category().message(errno));
}

}  // namespace

Scratch::Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "nimwalk-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw Unfinished(cannot("make", name));
    }
    path_ = std::filesystem::canonical(name);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string read_start(const Path& file, std::size_t most) {
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> block{};
    while (stream && bytes.size() < most) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), stream.gcount());
    }
    if (!stream && !stream.eof()) {
        throw Refusal(cannot("read", file));
    }
    bytes.resize(std::min(bytes.size(), most));
    return bytes;
}

void store(const Path& file, std::string_view content) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    const Path draft = file.parent_path() / fmt::format(".draft-{:x}", hash_value(file));
    std::ofstream stream(draft, std::ios::binary);
    stream << content;
    stream.close();
    if (!stream || std::rename(draft.c_str(), file.c_str()) != 0) {
        throw Unfinished(cannot("write", file));
    }
}

}  // namespace nimwalk::marking
