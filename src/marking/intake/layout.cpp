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

std::optional<Origin> from_moodle(const std::string& top, const Path& rest) {
    static const std::regex form(R"((.+?)_(\d+)_assignsubmission_[a-z]+_?(.*))");
    std::smatch part;
    if (!std::regex_match(top, part, form)) {
        return std::nullopt;
    }
    return Origin{part.format("$1_$2"), {part[1], part[2], "Identifier"}, within(part[3], rest)};
}

std::optional<Origin> from_blackboard(const std::string& top, const Path& rest) {
    static const std::regex form(R"((.+_([^_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt)))");
    std::smatch part;
    if (!std::regex_match(top, part, form)) {
        return std::nullopt;
    }
    return Origin{.key = part[1],
                  .student = {part[2], part[2], "Username"},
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
    return Origin{part[1], {part[2], part[1]}, within(part[4], rest), sortable_date(part[3])};
}

std::optional<Origin> from_canvas(const std::string& top, const Path& rest) {
    static const std::regex form(
        R"((?:(.*?)_)??(LATE_)?(\d+|anon_[A-Za-z0-9]+)_(?:(\d{1,18})_(.+)|((?:text|link)\.html)))");
    static const std::regex resubmitted(R"(-\d+(\.[A-Za-z0-9.+]+)$)");
    std::smatch part;
    if (!rest.empty() || !std::regex_match(top, part, form)) {
        return std::nullopt;
    }
    return Origin{.key = part.format("$1_$3"),
                  .student = {part[1].matched ? part[1] : part[3], part[3], "ID"},
                  .path = std::regex_replace(part.format("$5$6"), resubmitted, "$1"),
                  .upload = std::stoull(part.format("0$4")),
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
    return std::regex_match(line, part, form) ? std::optional(Student{part[1], part[2], "Username"})
                                              : std::nullopt;
}

}  // namespace nimwalk::marking
