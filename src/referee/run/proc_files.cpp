#include "referee/run/proc_files.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <charconv>
#include <cstdio>

namespace nimwalk::referee {

ProcFile::ProcFile(pid_t id, const char* name) {
    std::array<char, 96> path{};
    std::snprintf(path.data(), path.size(), "/proc/%d/%s", id, name);
    const Descriptor file(open(path.data(), O_RDONLY | O_CLOEXEC));
    if (file.is_open()) {
        size_ = std::max<ssize_t>(0, read(file.number(), bytes_.data(), bytes_.size()));
    }
}

IdListing::IdListing(const char* folder)
    : folder_(open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

std::optional<pid_t> IdListing::next() {
    while (true) {
        if (at_ == size_) {
            at_ = 0;
            size_ = std::max<ssize_t>(
                0, getdents64(folder_.number(), entries_.data(), entries_.size()));
            if (size_ == 0) {
                return std::nullopt;
            }
        }
        const char* entry = entries_.data() + at_;
        unsigned short length = 0;
        std::copy_n(entry + offsetof(dirent64, d_reclen), sizeof length,
                    reinterpret_cast<char*>(&length));
        at_ += length;
        std::string_view name = entry + offsetof(dirent64, d_name);
        if (const auto id = static_cast<pid_t>(take_proc_number(name)); id > 0) {
            return id;
        }
    }
}

std::uint64_t take_proc_number(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    text.remove_prefix(word.size());
    const bool hexadecimal = word.starts_with("0x");
    std::uint64_t number = 0;
    std::from_chars(word.data() + (hexadecimal ? 2 : 0), word.data() + word.size(), number,
                    hexadecimal ? 16 : 10);
    return number;
}

std::optional<ProcessStatus> status_of(pid_t id) {
    const ProcFile file(id, "stat");
    // The second field is the program's name in brackets, and may itself hold anything.
    const std::size_t name_end = file.text().rfind(") ");
    if (name_end == std::string_view::npos || name_end + 3 > file.text().size()) {
        return std::nullopt;
    }
    const char state = file.text()[name_end + 2];
    std::string_view rest = file.text().substr(name_end + 3);
    std::array<std::uint64_t, 25> field{};  // Numbered as in proc(5).
    for (std::size_t i = 4; i < field.size(); ++i) {
        field[i] = take_proc_number(rest);
    }
    return ProcessStatus{.parent = static_cast<pid_t>(field[4]),
                         .running = state == 'R' || state == 'D',
                         .dead = state == 'Z',
                         .cpu_ticks = field[14] + field[15] + field[16] + field[17],
                         .resident_pages = field[24]};
}

}  // namespace nimwalk::referee
