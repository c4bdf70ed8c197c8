// What a teacher asks for, and what each check is worth. It is read from a TOML file.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "marking/design/design.hpp"
#include "marking/trials/trial.hpp"

namespace nimwalk::marking {

constexpr int assignment_format = 1;
constexpr std::size_t max_assignment_mebibytes = 1;
constexpr std::uint64_t max_points = 1'000'000;

constexpr double usual_points = 100;

constexpr std::string_view build_check = "builds";
constexpr std::string_view build_claim = "It compiles and starts";

struct Level {
    double points = 0;
    std::string words;
};

/// Something that only the teacher can judge.
struct Item {
    std::string name;
    std::string claim;
    std::vector<Level> levels;       ///< The best first.
    std::vector<std::string> shows;  ///< Words by which the code that bears on it is found.
};

/// In the assignment's own points.
struct Costs {
    std::optional<double> not_compiling;  ///< With none, such work gets no mark.
    double late_day = 0;
    double most_for_lateness = max_points;
};

struct Assignment {
    std::string title;
    bool runs = true;  ///< False if the programs are only read.
    std::string main;  ///< The stem of the file to start from, where there are several.
    std::vector<std::pair<std::string, std::string>> flags;  ///< The rules: {"--die", "1..3"}.
    Design design;
    std::vector<Trial> trials;
    std::map<std::string, double> points;  ///< By check; empty if a pass earns all.
    std::set<std::string> if_shown;        ///< Checks that a program need give no occasion for.
    std::vector<Item> items;
    Costs costs;
    bool is_from_file = false;  ///< As against built in.

    bool has_points() const { return !points.empty() || !items.empty(); }
};

/// What the assignments of one game may name.
struct Vocabulary {
    std::string game;
    std::vector<std::string> rules;   ///< Flags, without their dashes.
    std::vector<std::string> checks;  ///< Those that need the program to be built.
};

/// Receives the text, and the file that it came from, against which other files are found. Throws a
/// Refusal that names the line and the key.
Assignment read_assignment(std::string_view text, const Path& file, const Vocabulary& vocabulary);

}  // namespace nimwalk::marking
