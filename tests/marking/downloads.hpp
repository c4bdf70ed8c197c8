// Downloads made of the model answers, with faults planted in them.
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <string>

#include "cli/frame/command.hpp"
#include "marking/intake/entries.hpp"
#include "support/running.hpp"
#include "support/scratch_folder.hpp"

namespace nimwalk::testing {

using Files = std::map<std::string, std::string>;
using Words = std::vector<std::string>;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// Receives a folder of examples/.
inline Files model(const std::string& folder) {
    Files files;
    for (const auto& item :
         std::filesystem::directory_iterator(NIMWALK_SOURCE_DIR "/examples/" + folder)) {
        files[item.path().filename()] = contents_of(item.path());
    }
    return files;
}

inline Files planted(Files files, const std::string& name, const std::string& right,
                     const std::string& wrong) {
    std::string& text = files.at(name);
    text.replace(text.find(right), right.size(), wrong);
    return files;
}

/// Returns all the files, each group's after its prefix.
inline Files gathered(const std::map<std::string, Files>& groups) {
    Files all;
    for (const auto& [prefix, files] : groups) {
        for (const auto& [name, text] : files) {
            all[prefix + name] = text;
        }
    }
    return all;
}

/// A file whose text starts with "->" becomes a link to the rest.
inline std::string zipped(const Files& files) {
    std::string bytes(1U << 20U, '\0');
    std::size_t used = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
    for (const auto& [name, text] : files) {
        archive_entry* header = archive_entry_new();
        const bool is_link = text.starts_with("->");
        archive_entry_set_pathname(header, name.c_str());
        archive_entry_set_mode(header, (is_link ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(header, is_link ? text.c_str() + 2 : nullptr);
        archive_entry_set_size(header, static_cast<la_int64_t>(text.size()));
        archive_write_header(zip, header);
        archive_write_data(zip, text.data(), text.size());
        archive_entry_free(header);
    }
    archive_write_free(zip);
    return bytes.substr(0, used);
}

/// Returns "fail wrong-step crash", and then any mark.
inline std::string summary_of(const nlohmann::json& report) {
    std::string summary = report["verdict"];
    for (const auto& fault : report["faults"]) {
        summary += " " + fault["kind"].get<std::string>();
    }
    if (report.contains("mark")) {
        summary +=
            report["mark"].is_null() ? " ?" : " " + std::to_string(report["mark"].get<int>());
    }
    return summary;
}

/// The walk's class design, with nothing run.
constexpr const char* walk_design = R"(format = 1
run = false
[classes.MyDie]
variables = ["min", "max", "rnd"]
public-methods = ["roll"]
private-methods = ["genFaceValue"]
more-methods = false
[classes.RandomWalkGame]
variables = ["length", "playerPos"]
[classes.RandomWalkGameDriver]
[points]
classes = 1
members = 2
visibility = 4
)";

/// An assignment that is marked in a moment: tidy() earns all of it, and untidy() half.
constexpr const char* quick_task =
    "format = 1\ntitle = 'Walk'\nrun = false\n[points]\nclasses = 5\none-class-a-file = 5\n";

inline Files tidy() {
    return {{"a.py", "class A: pass\n"}};
}

inline Files untidy() {
    return {{"a.py", "class A: pass\nclass B: pass\n"}};
}

/// Returns the files of a zip.
inline Files unzipped(const std::string& path) {
    Files files;
    marking::visit_entries(
        path, [&files](const marking::Entry& entry) { files[entry.path] = entry.read(1U << 20U); });
    return files;
}

/// A teacher's folder.
class Desk : public ScratchFolder {
public:
    std::string at(const std::string& name) const { return path() + '/' + name; }

    /// Returns the report on a class that is given as a zip.
    nlohmann::json grade_class(const Files& files, const std::string& assignment,
                               const Words& flags = {}) const {
        return grade(cli::joined({"--each", add("class.zip", zipped(files))}, flags), assignment);
    }

    /// Grades a class into the folder "out", and returns the gradebook.
    std::string filled(const std::string& roster, const Files& files,
                       const Words& flags = {}) const {
        grade_class(
            files, quick_task,
            cli::joined({"--roster", add("roster.csv", roster), "--out", at("out")}, flags));
        return read("out/gradebook.csv");
    }

    std::string read(const std::string& name) const { return contents_of(at(name)); }

    nlohmann::json grade_one(const Files& files, const std::string& assignment,
                             const Words& flags = {}) const {
        return grade(cli::joined({add("work.zip", zipped(files))}, flags), assignment);
    }

    nlohmann::json grade(const Words& words, const std::string& assignment) const {
        const Outcome outcome = run_words(cli::joined(
            {"walk", "grade", "--json", "--assignment", add("task.toml", assignment)}, words));
        EXPECT_NE(outcome.status, 2) << outcome.errors;
        return nlohmann::json::parse(outcome.output, nullptr, false);
    }
};

inline Words rows_of(const nlohmann::json& report) {
    Words rows;
    for (const auto& one : report["submissions"]) {
        rows.push_back(one["name"].get<std::string>() + ": " + summary_of(one));
    }
    return rows;
}

inline Files right_walk() {
    return model("random_walk/java");
}

inline Files open_walk() {
    return planted(right_walk(), "MyDie.java", "private final int min", "int min");
}

/// A walk that starts quickly.
inline Files python_walk() {
    return {{"walk.py", R"(import random
cell, rounds = 1, 0
while cell != 10:
    print("." * (cell - 1) + "P" + "." * (10 - cell))
    roll = random.randint(1, 3)
    print("[Player moves", roll, "unit(s)]")
    cell = min(cell + roll, 20 - cell - roll)
    rounds += 1
print(".........P")
print("The game ends after", rounds, "rounds.")
)"}};
}

}  // namespace nimwalk::testing
