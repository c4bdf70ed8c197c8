#include "marking/intake/unpacker.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

bool leaves_its_folder(const Path& path) {
    const Path plain = path.lexically_normal();
    return plain.is_absolute() || (!plain.empty() && *plain.begin() == "..");
}

}  // namespace

Unpacker::Unpacker(Path folder) : folder_(std::move(folder)) {
    std::filesystem::create_directories(folder_);
}

void Unpacker::add(const Entry& entry, const Path& path) {
    try {
        if (trouble_.empty()) {
            copy(entry, folder_, path, 0);
        }
    } catch (const std::runtime_error& failure) {
        trouble_ = printable(failure.what());
        std::filesystem::remove_all(folder_);
    }
}

void Unpacker::copy(const Entry& entry, const Path& within, const Path& path, std::size_t depth) {
    if (leaves_its_folder(path)) {
        throw Refusal(fmt::format("The path {} leads out of its folder.", quote(path.string())));
    }
    if (entry.kind == Entry::Kind::link && leaves_its_folder(path.parent_path() / entry.target)) {
        throw Refusal(fmt::format("{} is a link to {}, outside the submission.",
                                  quote(path.string()), quote(entry.target.string())));
    }
    if (++files_ > max_submission_files) {
        throw Refusal(fmt::format("It holds more than the limit of {} files.",
                                  with_commas(max_submission_files)));
    }
    if (entry.kind != Entry::Kind::file) {
        return;
    }
    const std::string bytes = entry.read(bytes_left_ + 1);
    if (bytes.size() > bytes_left_) {
        throw Refusal(
            fmt::format("It unpacks to more than the limit of {} MiB.", max_submission_mebibytes));
    }
    bytes_left_ -= bytes.size();
    // Old archives name files in a code page, which no compiler here could open.
    const Path place = within / as_utf8(path.lexically_normal().string());
    if (!is_archive(path)) {
        store(place, bytes);
        using std::filesystem::perms;
        permissions(place, entry.is_executable ? perms::owner_exec : perms::none,
                    std::filesystem::perm_options::add);
    } else if (depth < max_archive_depth) {
        visit_entries(bytes, path,
                      [&](const Entry& inner) { copy(inner, place, inner.path, depth + 1); });
    } else {
        throw Refusal(fmt::format("It nests archives more than {} deep.", max_archive_depth));
    }
}

std::string fingerprint_of_files(const Path& folder) {
    std::string prints;
    visit_entries(folder, [&prints](const Entry& entry) {
        if (entry.kind == Entry::Kind::file) {
            prints +=
                entry.path.string() + fingerprint(entry.read(max_submission_mebibytes << 20U));
        }
    });
    return fingerprint(prints);
}

}  // namespace nimwalk::marking
