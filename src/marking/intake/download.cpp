#include "marking/intake/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/decoding.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "marking/code/program.hpp"
#include "marking/intake/unpacker.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

void expect_class_size(std::size_t size, const Path& download) {
    if (size > max_submissions) {
        throw Refusal(
            fmt::format("{} holds more than {} submissions. Split it into smaller folders.",
                        quote(download.string()), with_commas(max_submissions)));
    }
}

void sort_by_name(std::vector<Submission>& submissions) {
    std::stable_sort(submissions.begin(), submissions.end(),
                     [](const auto& a, const auto& b) { return a.student.name < b.student.name; });
}

/// Returns whether the whole class lies in one folder, rather than that folder being one student's.
bool is_wrapped(const std::vector<Entry>& listing) {
    std::set<Path> tops;
    std::set<std::string> students;
    bool has_system_names = false;
    bool is_project = false;
    for (const Entry& entry : listing) {
        const Path inner = below_top(entry.path);
        tops.insert(*entry.path.begin());
        has_system_names = has_system_names || origin_in_system(inner);
        if (const auto origin = origin_by_name(inner, entry.kind == Entry::Kind::folder)) {
            students.insert(origin->key);
            is_project = is_project || origin->key == "src" ||
                         (!inner.has_parent_path() && language_of(inner));
        }
    }
    return tops.size() == 1 && !origin_in_system(*tops.begin()) &&
           (has_system_names || (students.size() > 1 && !is_project));
}

/// All that one student handed in, of which the latest attempt is kept.
class Pigeonhole {
public:
    Pigeonhole(Student student, const Path& folder)
        : student_(std::move(student)), unpacker_(folder) {}

    void expect(const Origin& origin) {
        attempts_.insert(origin.attempt);
        uploads_[origin.path].insert(origin.upload);
        is_late_ = is_late_ || origin.is_late;
    }

    void receive(const Entry& entry, const Origin& origin) {
        if (origin.attempt != *attempts_.rbegin() ||
            origin.upload != *uploads_.at(origin.path).rbegin()) {
            return;
        }
        if (origin.is_receipt && entry.kind == Entry::Kind::file) {
            student_ = student_in_receipt(decode_text(entry.read(1024))).value_or(student_);
        } else {
            unpacker_.add(entry, origin.path);
        }
    }

    Submission submission() const {
        Submission made{student_, unpacker_.folder(), "", unpacker_.trouble()};
        if (attempts_.size() > 1 && attempts_.rbegin()->starts_with('?')) {
            made.trouble =
                "There are several attempts, and their dates could not be read. Remove "
                "all but the one that counts.";
        } else if (attempts_.size() > 1) {
            made.notes.push_back(fmt::format("The latest of {} attempts counts: {}.",
                                             attempts_.size(), *attempts_.rbegin()));
        }
        for (const auto& [path, uploads] : uploads_) {
            if (uploads.size() > 1) {
                made.notes.push_back(fmt::format("The latest of {} uploads of {} counts.",
                                                 uploads.size(), quote(path.string())));
            }
        }
        if (is_late_) {
            made.notes.emplace_back("It was handed in late.");
        }
        return made;
    }

private:
    Student student_;
    Unpacker unpacker_;
    std::set<std::string> attempts_;
    std::map<Path, std::set<std::uint64_t>> uploads_;
    bool is_late_ = false;
};

std::vector<Entry> listing_of(const Path& download, Progress& progress) {
    std::vector<Entry> listing;
    visit_entries(download, [&](const Entry& entry) {
        progress.report("Reading the download", 0);
        if (listing.size() == max_download_files) {
            throw Refusal(fmt::format("{} holds more than {} files. Split it.",
                                      quote(download.string()), with_commas(max_download_files)));
        }
        if (!entry.path.empty()) {
            listing.push_back({entry.path, entry.kind});
        }
    });
    return listing;
}

Entry entry_for(const Path& file) {
    return {.read = [file](std::size_t most) { return read_start(file, most); }};
}

}  // namespace

Download unpack_class(const Path& download, const Scratch& scratch, Progress& progress) {
    const std::vector<Entry> listing = listing_of(download, progress);
    const bool wrapped = is_wrapped(listing);
    const auto origin_of = [wrapped](const Entry& entry) {
        const Path path = wrapped ? below_top(entry.path) : entry.path;
        const auto origin = origin_in_system(path);
        return origin ? origin : origin_by_name(path, entry.kind != Entry::Kind::file);
    };
    Download made;
    std::map<std::string, Pigeonhole> holes;
    for (const Entry& entry : listing) {
        if (const auto origin = origin_of(entry)) {
            const Path folder = scratch.path() / std::to_string(holes.size());
            holes.try_emplace(origin->key, origin->student, folder).first->second.expect(*origin);
            expect_class_size(holes.size(), download);
        } else if (entry.kind == Entry::Kind::file && entry.path.filename() != "index.html") {
            made.strays.push_back(printable(entry.path.string()));
        }
    }
    if (holes.empty()) {
        throw Refusal(
            fmt::format("{} holds no submission. Give a learning system's download, or a "
                        "folder for each student.",
                        quote(download.string())));
    }
    double visited = 0;
    visit_entries(download, [&](const Entry& entry) {
        progress.report("Unpacking", visited++ / static_cast<double>(listing.size()));
        if (const auto origin = origin_of(entry)) {
            holes.at(origin->key).receive(entry, *origin);
        }
    });
    for (const auto& [key, hole] : holes) {
        made.submissions.push_back(hole.submission());
    }
    sort_by_name(made.submissions);
    return made;
}

Download subfolders_of(const Path& folder) {
    Download made;
    std::error_code ignored;
    for (const auto& item : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = item.path().filename();
        if (item.is_directory(ignored) && !name.starts_with('.') && name != "__MACOSX") {
            made.submissions.push_back({{name}, item.path()});
            expect_class_size(made.submissions.size(), folder);
        }
    }
    sort_by_name(made.submissions);
    return made;
}

Submission unpack_one(const std::vector<std::string>& paths, const Scratch& scratch) {
    Unpacker unpacker(scratch.path());
    Path main;
    std::vector<std::string> notes;
    for (const Path path : paths) {
        if (std::filesystem::is_directory(path)) {
            visit_entries(path, [&](const Entry& entry) { unpacker.add(entry, entry.path); });
        } else if (!std::filesystem::is_regular_file(path)) {
            throw Refusal(fmt::format("There is no file or folder {}.", quote(path.string())));
        } else if (paths.size() > 1 || !language_of(path)) {
            unpacker.add(entry_for(path), path.filename());
        } else {
            main = path.filename();
            std::vector<std::string> names;
            for (const Path& file : files_used_by(path)) {
                unpacker.add(entry_for(file), file.filename());
                names.push_back(printable(file.filename().string()));
            }
            notes.push_back(fmt::format("Only {} counted. For more files, name their folder.",
                                        list_in_words(names, "and")));
        }
    }
    return {{paths.front()}, unpacker.folder(), main, unpacker.trouble(), notes};
}

}  // namespace nimwalk::marking
