#include "marking/intake/download.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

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

/// All that one student handed in. Of several attempts, or uploads of one file, the latest is kept.
class StudentFiles {
public:
    StudentFiles(Student student, const Path& folder)
        : student_(std::move(student)), unpacker_(folder) {}

    void expect(const Origin& origin, Entry::Kind kind) {
        attempts_.insert(origin.attempt);
        is_late_ = is_late_ || origin.is_late;
        if (kind != Entry::Kind::folder) {
            uploads_[origin.path][origin.attempt].insert(origin.upload);
        }
        // Canvas shows feedback under the name of the file that it answers, so that should be text.
        returns_.emplace(language_of(origin.path).has_value(), origin.upload, origin.return_path);
    }

    void receive(const Entry& entry, const Origin& origin) {
        if (entry.kind == Entry::Kind::folder || origin.attempt != *attempts_.rbegin() ||
            origin.upload != *uploads_.at(origin.path).at(origin.attempt).rbegin()) {
            return;
        }
        if (origin.is_receipt && entry.kind == Entry::Kind::file) {
            student_ = student_in_receipt(decode_text(entry.read(1024))).value_or(student_);
        } else {
            unpacker_.add(entry, origin.path);
        }
    }

    Submission submission() const {
        Submission made{.student = student_,
                        .folder = unpacker_.folder(),
                        .trouble = unpacker_.trouble(),
                        .return_path = std::get<Path>(*returns_.rbegin()),
                        .is_late = is_late_};
        if (attempts_.size() > 1) {
            made.notes.push_back(fmt::format("The latest of {} attempts counts: {}.",
                                             attempts_.size(), *attempts_.rbegin()));
        }
        for (const auto& [path, by_attempt] : uploads_) {
            const std::set<std::string>& uploads = by_attempt.rbegin()->second;
            if (uploads.size() > 1 && uploads.rbegin()->starts_with('?')) {
                made.trouble = fmt::format(
                    "There are several uploads of {}, and their dates could not be read. Remove "
                    "all but the one that counts.",
                    quote(path.string()));
            } else if (uploads.size() > 1) {
                made.notes.push_back(fmt::format("The latest of {} uploads of {} counts.",
                                                 uploads.size(), quote(path.string())));
            }
        }
        return made;
    }

private:
    Student student_;
    Unpacker unpacker_;
    std::set<std::string> attempts_;
    std::map<Path, std::map<std::string, std::set<std::string>>>
        uploads_;                                            ///< By path and attempt.
    std::set<std::tuple<bool, std::string, Path>> returns_;  ///< The best comes last.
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
    return {.is_executable = access(file.c_str(), X_OK) == 0,
            .read = [file](std::size_t most) { return read_start(file, most); }};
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
    std::map<std::string, StudentFiles> students;
    for (const Entry& entry : listing) {
        if (const auto origin = origin_of(entry)) {
            const Path folder = scratch.path() / std::to_string(students.size());
            students.try_emplace(origin->key, origin->student, folder)
                .first->second.expect(*origin, entry.kind);
            expect_class_size(students.size(), download);
        } else if (entry.kind == Entry::Kind::file && entry.path.filename() != "index.html") {
            made.strays.push_back(printable(entry.path.string()));
        }
    }
    if (students.empty()) {
        throw Refusal(
            fmt::format("{} holds no submission. Give a learning system's download, or a "
                        "folder for each student.",
                        quote(download.string())));
    }
    double visited = 0;
    visit_entries(download, [&](const Entry& entry) {
        progress.report("Unpacking", visited++ / static_cast<double>(listing.size()));
        if (const auto origin = origin_of(entry)) {
            students.at(origin->key).receive(entry, *origin);
        }
    });
    for (const auto& [key, files] : students) {
        made.submissions.push_back(files.submission());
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
