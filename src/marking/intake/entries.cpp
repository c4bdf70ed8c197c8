#include "marking/intake/entries.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

bool is_clutter(const Path& path) {
    static const std::set<std::string> names{"__MACOSX",   "__pycache__",   "node_modules", "venv",
                                             "CMakeFiles", "site-packages", "Thumbs.db"};
    const auto is_litter = [](const Path& part) {
        return names.contains(part) || (part.string().starts_with('.') && part != ".");
    };
    // A path that climbs is shown to the visitor, who will want to object.
    return std::find(path.begin(), path.end(), "..") == path.end() &&
           std::any_of(path.begin(), path.end(), is_litter);
}

void visit_folder(const Path& top, const Path& inner, const Visit& visit) {
    namespace fs = std::filesystem;
    std::error_code error;
    const std::set<fs::directory_entry> items(fs::directory_iterator(top / inner, error), {});
    if (error) {
        throw Refusal(fmt::format("Cannot read the folder {}: {}.", quote((top / inner).string()),
                                  error.message()));
    }
    for (const fs::directory_entry& item : items) {
        const Path path = inner / item.path().filename();
        if (is_clutter(path)) {
            continue;
        }
        if (item.is_symlink()) {
            visit({path, Entry::Kind::link, fs::read_symlink(item)});
        } else if (item.is_directory()) {
            visit({path, Entry::Kind::folder});
            visit_folder(top, path, visit);
        } else if (item.is_regular_file()) {
            visit({.path = path,
                   .is_executable =
                       (item.status().permissions() & fs::perms::owner_exec) != fs::perms::none,
                   .read = [&item](std::size_t most) { return read_start(item.path(), most); }});
        }
    }
}

class ArchiveReader {
public:
    explicit ArchiveReader(const Path& name) : name_(name) {
        for (const auto support :
             {archive_read_support_format_zip, archive_read_support_format_tar,
              archive_read_support_format_7zip, archive_read_support_format_rar,
              archive_read_support_format_rar5, archive_read_support_filter_gzip,
              archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
            support(handle_);
        }
    }
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader() { archive_read_free(handle_); }

    archive* handle() const { return handle_; }

    /// Receives the status with which the archive was opened.
    void visit_all(int status, const Visit& visit) const {
        archive_entry* header = nullptr;
        expect(status == ARCHIVE_OK);
        while ((status = archive_read_next_header(handle_, &header)) != ARCHIVE_EOF) {
            expect(status >= ARCHIVE_WARN && archive_entry_pathname(header) != nullptr);
            if (const Entry entry = entry_of(header); !is_clutter(entry.path)) {
                visit(entry);
            }
        }
    }

private:
    void expect(bool is_sound) const {
        if (!is_sound) {
            const char* cause = archive_error_string(handle_);
            throw Refusal(fmt::format("Cannot open the archive {}: {}.", quote(name_.string()),
                                      printable(trim(cause != nullptr ? cause : "it is damaged"))));
        }
    }

    Entry entry_of(archive_entry* header) const {
        std::string_view name = archive_entry_pathname(header);
        name.remove_prefix(name.starts_with("./") ? 2 : 0);
        if (archive_entry_filetype(header) == AE_IFDIR) {
            return {name, Entry::Kind::folder};
        }
        for (const char* target : {archive_entry_symlink(header), archive_entry_hardlink(header)}) {
            if (target != nullptr) {
                return {name, Entry::Kind::link, target};
            }
        }
        return {.path = name,
                .is_executable = (archive_entry_perm(header) & 0100U) != 0,
                .read = [this](std::size_t most) { return read(most); }};
    }

    std::string read(std::size_t most) const {
        std::string bytes;
        std::array<char, 16384> block{};
        for (la_ssize_t size = 1; size > 0 && bytes.size() < most;) {
            size = archive_read_data(handle_, block.data(),
                                     std::min(block.size(), most - bytes.size()));
            expect(size >= 0);
            bytes.append(block.data(), size);
        }
        return bytes;
    }

    const Path& name_;
    Utf8Locale locale_;
    archive* handle_ = archive_read_new();
};

}  // namespace

Utf8Locale::Utf8Locale() {
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    outer_ = uselocale(locale);
}

bool is_archive(const Path& name) {
    const std::string lower = lower_case(name.string());
    const std::array endings{".zip", ".7z",     ".rar",     ".tar",
                             ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"};
    return std::any_of(endings.begin(), endings.end(),
                       [&lower](const char* ending) { return lower.ends_with(ending); });
}

void visit_entries(const Path& folder_or_archive, const Visit& visit) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(folder_or_archive, ignored) &&
                                 (!is_archive(folder_or_archive) ||
                                  std::filesystem::is_directory(folder_or_archive, ignored))) {
        return visit_folder(folder_or_archive, "", visit);
    }
    constexpr std::size_t block_bytes = 65536;
    const ArchiveReader reader(folder_or_archive);
    reader.visit_all(
        archive_read_open_filename(reader.handle(), folder_or_archive.c_str(), block_bytes), visit);
}

void visit_entries(std::string_view archive, const Path& name, const Visit& visit) {
    const ArchiveReader reader(name);
    reader.visit_all(archive_read_open_memory(reader.handle(), archive.data(), archive.size()),
                     visit);
}

}  // namespace nimwalk::marking
