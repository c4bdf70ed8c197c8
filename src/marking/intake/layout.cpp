#include "marking/intake/layout.hpp"

#include <fmt/format.h>

#include <regex>

#include "base/text.hpp"
#include "marking/code/source.hpp"
#include "marking/intake/entries.hpp"

namespace nimwalk::marking {
namespace {

/// Keeps the recursion of <regex> shallow. No file system allows a name so long.
constexpr std::size_t longest_name = 1024;

/// A system gives each student either a folder, or a prefix for the names of their files.
Path within(const std::ssub_match& file, const Path& rest) {
    return rest.empty() ? Path(file.str()) : file.str() / rest;
}

/// The number is a participant's or a group's. The default group has none.
std::optional<Origin> from_moodle(const std::string& top, const Path& rest) {
    static const std::regex form(R"(((.+?)(?:_(\d+))?_assignsubmission_)[a-z]+_?(.*))");
    std::smatch part;
    if (!std::regex_match(top, part, form)) {
        return std::nullopt;
    }
    const bool is_file_folder =
        !rest.empty() && top.find("_assignsubmission_file") != std::string::npos;
    return Origin{part[1],
                  {part[2], part[3], System::moodle},
                  within(part[4], rest),
                  Path(is_file_folder ? top : part.str(1) + "file") / "feedback.txt"};
}

std::optional<Origin> from_blackboard(const std::string& top, const Path& rest) {
    static const std::regex form(R"((.+_([^_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt)))");
    std::smatch part;
    if (!std::regex_match(top, part, form)) {
        return std::nullopt;
    }
    return Origin{.key = part[1],
                  .student = {part[2], part[2], System::blackboard},
                  .path = within(part[4], rest),
                  .attempt = part[3],
                  .is_receipt = part[5].matched};
}

/// Receives "Feb 4, 2026 905 PM" or "4 February, 2026 21:05".
std::string sortable_date(const std::string& date) {
    static const std::regex form(
        R"((?:(\d\d?) )?([a-z]{3})[a-z.]*(?: (\d\d?))?,? (\d{4}) (\d\d?)[:_]?(\d\d)\W*([ap]m)?)");
    const std::string lower = lower_case(date);
    const std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec";
    std::smatch part;
    if (!std::regex_match(lower, part, form) || months.find(part.str(2)) == std::string::npos) {
        return '?' + date;
    }
    const int hour = std::stoi(part[5]);
    const int afternoon = part[7] == "pm" ? 12 : 0;
    return fmt::format("{}-{:02}-{:0>2} {:02}:{}", part.str(4), months.find(part.str(2)) / 4 + 1,
                       part.format("$1$3"), part[7].matched ? hour % 12 + afternoon : hour,
                       part.str(6));
}

std::optional<Origin> from_brightspace(const std::string& top, const Path& rest) {
    static const std::regex form(R"((\d+)-\d+ ?- (.+?) ?- ([^-]*\d{4}.*?)(?: - (.+))?)");
    std::smatch part;
    if (!std::regex_match(top, part, form)) {
        return std::nullopt;
    }
    const std::string start(top.begin(), part[3].second);
    return Origin{.key = part[1],
                  .student = {part[2], part[1], System::brightspace},
                  .path = within(part[4], rest),
                  .return_path = start + (part[4].matched ? " - feedback.txt" : "/feedback.txt"),
                  .upload = sortable_date(part[3])};
}

bool is_canvas_id(std::string_view part) {
    constexpr std::size_t most_digits = 18;
    return !part.empty() && part.size() <= most_digits &&
           part.find_first_not_of("0123456789") == std::string::npos;
}

/// Returns which part of a name is the user's id: the file's id follows it. A group's name may end
/// in a number and a file's may start with one, but those are smaller than Canvas's own.
std::optional<std::size_t> place_of_user(const std::vector<std::string_view>& parts) {
    std::optional<std::size_t> place;
    std::uint64_t greatest = 0;
    for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
        const bool is_anonymous = i > 0 && parts[i - 1] == "anon";
        const bool is_entry = parts[i + 1] == "text.html" || parts[i + 1] == "link.html";
        const bool is_file = is_canvas_id(parts[i + 1]) && i + 2 < parts.size();
        if (is_anonymous && (is_entry || is_file)) {
            return i;
        }
        if (is_canvas_id(parts[i]) && is_entry) {
            return place.value_or(i) + 1 == i ? place : i;
        }
        if (is_canvas_id(parts[i]) && is_file) {
            const std::uint64_t lesser = std::min(std::stoull(std::string(parts[i])),
                                                  std::stoull(std::string(parts[i + 1])));
            if (lesser >= greatest) {
                greatest = lesser;
                place = i;
            }
        } else if (place) {
            break;
        }
    }
    return place;
}

std::optional<Origin> from_canvas(const std::string& top, const Path& rest) {
    static const std::regex start(R"((.*?)_?(LATE_)?(anon_)?)");
    static const std::regex clash(
        R"((-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+(\.[A-Za-z0-9.+]+)$)");
    const std::vector<std::string_view> parts = split(top, '_');
    const auto user = place_of_user(parts);
    if (!rest.empty() || !user) {
        return std::nullopt;
    }
    const std::string before = top.substr(0, parts[*user].data() - top.data());
    std::smatch part;
    std::regex_match(before, part, start);
    const std::string id = part.str(3) + std::string(parts[*user]);
    const bool is_file = *user + 2 < parts.size();
    const std::string file = parts[*user + (is_file ? 2 : 1)].data();
    // Canvas takes the first two bare numbers of a name for the ids, so a group's must not be one.
    std::string safe_name = part[1];
    std::erase(safe_name, '_');
    safe_name.insert(0, is_canvas_id(safe_name) ? "group" : "");
    return Origin{.key = id,
                  .student = {part.length(1) > 0 ? part[1] : id, id, System::canvas},
                  .path = std::regex_replace(file, clash, "$3"),
                  .return_path = safe_name + top.substr(part.length(1)),
                  .upload = fmt::format("{:0>18}", is_file ? parts[*user + 1] : ""),
                  .is_late = part[2].matched};
}

}  // namespace

Path below_top(const Path& path) {
    const std::size_t slash = path.string().find('/');
    return slash == std::string::npos ? "" : path.string().substr(slash + 1);
}

std::optional<Origin> origin_in_system(const Path& path) {
    const std::string top = path.empty() ? "" : path.begin()->string().substr(0, longest_name);
    for (const auto read : {from_moodle, from_blackboard, from_brightspace, from_canvas}) {
        if (auto origin = read(top, below_top(path))) {
            return origin;
        }
    }
    return std::nullopt;
}

std::optional<Origin> origin_by_name(const Path& path, bool is_folder) {
    if (path.empty() || path.is_absolute() || *path.begin() == "..") {
        return std::nullopt;
    }
    const std::string top = *path.begin();
    if (is_folder || path.has_parent_path()) {
        return Origin{top, {top}, below_top(path)};
    }
    if (!is_archive(path) && !language_of(path)) {
        return std::nullopt;
    }
    const std::string name = path.stem().extension() == ".tar" ? path.stem().stem() : path.stem();
    return Origin{name, {name}, path};
}

std::optional<Student> student_in_receipt(std::string_view text) {
    static const std::regex form(R"([^:]+: *(.+) \((.+)\)\s*)");
    const std::string line(text.substr(0, std::min(text.find('\n'), longest_name)));
    std::smatch part;
    return std::regex_match(line, part, form)
               ? std::optional(Student{part[1], part[2], System::blackboard})
               : std::nullopt;
}

}  // namespace nimwalk::marking
