#include "cli/io/files.hpp"

#include <fstream>

#include "base/files.hpp"
#include "cli/io/interrupt.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {

std::string read_file(const std::string& path, std::size_t most_mebibytes) {
    try {
        return read_whole(path, most_mebibytes, wait_for_input);
    } catch (const Refusal&) {
        throw_if_interrupted();  // Opening a pipe may wait too.
        throw;
    }
}

void write_file(const std::string& path, std::string_view content) {
    std::ofstream stream(path, std::ios::binary);
    stream << content;
    stream.close();
    if (!stream) {
        throw_if_interrupted();
        throw Unfinished(cannot("write", path));
    }
}

}  // namespace nimwalk::cli
