#include "marking/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <mutex>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

constexpr std::string_view scratch_prefix = "nimwalk-scratch-";

/// A program may have locked its own folders.
void remove_tree(const Path& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (is_directory(symlink_status(path, ignored))) {
        permissions(path, fs::perms::owner_all, ignored);
        for (const Path& inner : fs::directory_iterator(path, ignored)) {
            remove_tree(inner);
        }
    }
    remove(path, ignored);
}

/// Returns whether a folder of this user's is now held by the lock, and by no other.
bool take_lock(referee::Descriptor& lock, const Path& folder) {
    lock.reset(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status {};
    return lock.is_open() && (flock(lock.number(), LOCK_EX | LOCK_NB) == 0) &&
           fstat(lock.number(), &status) == 0 && status.st_uid == geteuid() && status.st_nlink > 0;
}

void remove_abandoned_scratch() {
    std::error_code ignored;
    for (const Path& folder :
         std::filesystem::directory_iterator(std::filesystem::temp_directory_path(), ignored)) {
        referee::Descriptor lock;
        if (folder.filename().string().starts_with(scratch_prefix) && take_lock(lock, folder)) {
            remove_tree(folder);
        }
    }
}

}  // namespace

Scratch::Scratch() {
    static std::once_flag swept;
    std::call_once(swept, remove_abandoned_scratch);
    // Another run may sweep a new folder away before it is locked.
    for (int tries = 3; tries > 0; --tries) {
        std::string name = canonical(std::filesystem::temp_directory_path()) /
                           fmt::format("{}XXXXXX", scratch_prefix);
        if (mkdtemp(name.data()) == nullptr) {
            throw Unfinished(cannot("make", name));
        }
        path_ = name;
        if (take_lock(lock_, path_)) {
            return;
        }
    }
    throw Unfinished(cannot("lock", path_));
}

Scratch::~Scratch() {
    remove_tree(path_);
}

Path Scratch::copy_of(const Path& folder) const {
    Path made = path_ / "work";
    copy(folder, made, std::filesystem::copy_options::recursive);
    return made;
}

std::string stored(const Path& file) {
    std::error_code ignored;
    return is_regular_file(file, ignored) ? read_start(file, SIZE_MAX) : "";
}

void store(const Path& file, std::string_view content) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    const Path draft = file.parent_path() / fmt::format(".draft-{}-{}", getpid(), gettid());
    std::ofstream stream(draft, std::ios::binary);
    stream << content;
    stream.close();
    if (!stream || std::rename(draft.c_str(), file.c_str()) != 0) {
        throw Unfinished(cannot("write", file));
    }
}

Path keep_copy(const Path& file) {
    for (int number = 1;; ++number) {
        Path copy = file;
        copy.replace_extension(fmt::format("kept-{}{}", number, file.extension().string()));
        if (!exists(copy)) {
            copy_file(file, copy);
            return copy;
        }
    }
}

std::string fingerprint(std::string_view bytes) {
    // FNV-1a, since std::hash may change with the library.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : bytes) {
        hash = (hash ^ byte) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace nimwalk::marking
