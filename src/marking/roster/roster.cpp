#include "marking/roster/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "base/text.hpp"
#include "marking/roster/names.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

constexpr std::size_t longest_cell_matched = 200;  ///< Keeps the recursion of <regex> shallow.

const Roster::Headings& id_headings() {
    static const Roster::Headings all{
        "id",         "canvas user id", "identifier", "username", "sis user id",  "sis login id",
        "student id", "orgdefinedid",   "id number",  "email",    "email address"};
    return all;
}

/// Returns where a system's own gradebook has the id that is in its download.
std::string id_heading_of(System system) {
    static const std::map<System, std::string> headings{{System::none, ""},
                                                        {System::canvas, "id"},
                                                        {System::moodle, "identifier"},
                                                        {System::blackboard, "username"},
                                                        {System::brightspace, "orgdefinedid"}};
    return headings.at(system);
}

/// Moodle writes "Participant 12", Brightspace "#12", and a spreadsheet may write "12.0".
std::string bare_id(const std::string& heading, std::string_view id) {
    id.remove_suffix(id.ends_with(".0") ? 2 : 0);
    id.remove_prefix(id.starts_with('#') ? 1 : 0);
    id.remove_prefix(heading == "identifier" ? id.find_last_not_of("0123456789") + 1 : 0);
    return std::string(id);
}

/// Returns whether a cell labels a row that sums up the class, as "Total" does.
bool is_summary_label(std::string_view cell) {
    static const std::regex label(
        "(class|course|grand|group|overall|section)?"
        "(totals?|sum|count|averages?|avg|mean|median|maximum|minimum|highest|lowest|"
        "standarddeviation|std?dev|pointspossible|maxpoints|outof)"
        "(points|scores?|marks?|grades?|students)?");
    return std::regex_match(squashed(cell.substr(0, longest_cell_matched)), label);
}

/// Receives Moodle's status: "Submitted for grading - 1 day 2 hours late - Graded".
Lateness lateness_in(const std::string& status) {
    static const std::regex late(R"(((?:\d{1,6} [a-z]+ )+)late)");
    static const std::regex amount(R"((\d+) (year|day)?)");
    const std::string text = lower_case(status.substr(0, longest_cell_matched));
    std::smatch part;
    if (!std::regex_search(text, part, late)) {
        return {};
    }
    double whole_days = 0;
    bool has_part_of_a_day = false;
    for (std::sregex_iterator one(part[1].first, part[1].second, amount), end; one != end; ++one) {
        const double number = std::stod(one->str(1));
        if ((*one)[2].matched) {
            whole_days += one->str(2) == "year" ? 365 * number : number;
        } else {
            has_part_of_a_day = has_part_of_a_day || number > 0;
        }
    }
    return {true, whole_days + (has_part_of_a_day ? 1 : 0)};
}

/// Returns whether two spellings have a word in common, or one of them tells nothing.
bool may_be_one_person(const std::string& one, const std::string& other) {
    const auto telling_words = [](const std::string& name) {
        std::vector<std::string> words = plain_words(ascii_of(name));
        std::erase_if(words, [](const std::string& word) {
            return word.size() < 2 || word == "participant" ||
                   word.find_first_not_of("0123456789") == std::string::npos;
        });
        return words;
    };
    const std::vector<std::string> ours = telling_words(one);
    const std::vector<std::string> theirs = telling_words(other);
    return ours.empty() || theirs.empty() ||
           std::find_first_of(ours.begin(), ours.end(), theirs.begin(), theirs.end()) != ours.end();
}

}  // namespace

std::string Person::spoken_name() const {
    const std::size_t comma = name.find(',');
    return comma == std::string::npos
               ? name
               : fmt::format("{} {}", trim(name.substr(comma + 1)), name.substr(0, comma));
}

Roster::Roster(std::string_view bytes, const std::string& name) : quoted_name_(quote(name)) {
    const std::string_view separators = ",;\t|";
    if (std::none_of(separators.begin(), separators.end(), [&](char separator) {
            sheet_ = Sheet(bytes, separator);
            return find_headings();
        })) {
        throw Refusal(quoted_name_ +
                      " has no column that says who each student is. Export the gradebook as "
                      "CSV, with a heading such as Name, Student, Username, ID or Identifier.");
    }
    if (const std::optional<std::size_t> row = sheet_.open_quote()) {
        throw Refusal(
            fmt::format("{}, row {}: a quotation mark is never closed.", quoted_name_, *row + 1));
    }
    for (std::size_t row = heading_row_ + 1; row < sheet_.rows(); ++row) {
        add_person(row);
    }
    if (people_.empty()) {
        throw Refusal(quoted_name_ + " lists no student.");
    }
}

bool Roster::find_headings() {
    constexpr std::size_t most_title_rows = 10;
    for (heading_row_ = 0; heading_row_ < std::min(sheet_.rows(), most_title_rows);
         ++heading_row_) {
        columns_.clear();
        for (std::size_t column = 0; column < sheet_.columns(heading_row_); ++column) {
            columns_.emplace(squashed(ascii_of(sheet_.at(heading_row_, column))), column);
        }
        if (column_of(id_headings()) || !name_in(heading_row_).empty()) {
            return true;
        }
    }
    return false;
}

std::optional<std::size_t> Roster::column_of(const Headings& headings) const {
    for (const std::string& heading : headings) {
        if (const auto found = columns_.find(squashed(heading)); found != columns_.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::string Roster::cell(std::size_t row, const Headings& headings) const {
    const auto column = column_of(headings);
    return column ? sheet_.at(row, *column) : "";
}

std::string Roster::name_in(std::size_t row) const {
    const std::string parts = cell(row, {"first name"}) + ' ' + cell(row, {"last name", "surname"});
    return parts != " " ? std::string(trim(parts))
                        : cell(row, {"full name", "student", "student name", "name"});
}

System Roster::system() const {
    if (column_of({"end-of-line indicator", "orgdefinedid"})) {
        return System::brightspace;
    }
    const bool has_points_row = squashed(sheet_.at(people_.front().row - 1, 0)) == "pointspossible";
    return column_of({"id"}) && (has_points_row || column_of({"sis user id", "sis login id"}))
               ? System::canvas
               : System::none;
}

void Roster::add_person(std::size_t row) {
    Person person{row, name_in(row), "", cell(row, {"group", "group name"}),
                  lateness_in(cell(row, {"status"}))};
    // Brightspace may put the username before the name.
    std::vector<std::string> keys{name_key(person.name),
                                  name_key(cell(row, {"username"}) + ' ' + person.name)};
    if (!is_utf8(person.name)) {
        keys.push_back("ascii=" + name_key(ascii_of(person.name)));
    }
    for (const std::string& heading : id_headings()) {
        const std::string id = bare_id(heading, cell(row, {heading}));
        if (person.key.empty()) {
            person.key = id;
        }
        keys.insert(keys.end(), {heading + '=' + lower_case(id), name_key(id),
                                 name_key(id.substr(0, id.find('@')))});
    }
    if (person.key.empty()) {
        person.key = person.name;
    }
    if (person.key.empty() || is_summary_label(person.key)) {
        return;
    }
    for (const std::string& key : keys) {
        if (!key.empty() && !key.ends_with('=')) {
            people_by_key_[key].insert(people_.size());
        }
    }
    people_.push_back(std::move(person));
}

void Roster::take_groups(const Roster& groups) {
    if (!groups.column_of({"group", "group name"})) {
        throw Refusal(groups.quoted_name_ + " has no column Group or group_name.");
    }
    for (const Person& member : groups.people_) {
        const bool has_id = groups.column_of({"id", "canvas user id"}).has_value();
        const Student student{member.name, member.key, has_id ? System::canvas : System::none};
        const Indexes found = has_id && column_of({"id"}) ? by_id(student) : by_name(student);
        if (found.size() == 1) {
            people_[*found.begin()].group = member.group;
        }
    }
}

Roster::Indexes Roster::with_key(const std::string& key) const {
    const auto found = people_by_key_.find(key);
    return found != people_by_key_.end() ? found->second : Indexes();
}

Roster::Indexes Roster::by_id(const Student& student) const {
    Indexes found = with_key(id_heading_of(student.system) + '=' + lower_case(student.id));
    // Moodle's number may be a group's, and Brightspace's need not be the roster's kind of id.
    if (student.system == System::moodle || student.system == System::brightspace) {
        std::erase_if(found, [&](std::size_t index) {
            return !may_be_one_person(people_[index].name, student.name);
        });
    }
    return found;
}

Roster::Indexes Roster::by_name(const Student& student) const {
    const Indexes found = with_key(name_key(student.name));
    const std::string ascii = name_key(ascii_of(student.name));
    return found.empty() && ascii != name_key(student.name) ? with_key("ascii=" + ascii) : found;
}

std::vector<const Person*> Roster::members_of(const std::string& group) const {
    std::map<std::string, std::vector<const Person*>> alike;
    for (const Person& person : people_) {
        if (person.group.empty()) {
            continue;
        }
        const bool fits = is_utf8(person.group)
                              ? squashed(person.group) == squashed(group)
                              : squashed(ascii_of(person.group)) == squashed(ascii_of(group));
        if (fits) {
            alike[person.group].push_back(&person);
        }
    }
    return alike.size() == 1 ? alike.begin()->second : alike[group];
}

Roster::Match Roster::match(const Student& student) const {
    if (auto members = members_of(student.name); !members.empty()) {
        return {std::move(members)};
    }
    const bool has_groups = std::any_of(people_.begin(), people_.end(),
                                        [](const Person& one) { return !one.group.empty(); });
    Indexes found = by_id(student);
    const bool id_is_final = student.system != System::none &&
                             student.system != System::brightspace &&
                             column_of({id_heading_of(student.system)});
    if (found.empty() && !id_is_final) {
        found = by_name(student);
    }
    if (found.size() > 1) {
        return {{}, "the name is shared"};
    }
    if (found.empty()) {
        const bool is_unreadable = std::any_of(
            people_.begin(), people_.end(), [](const Person& one) { return !is_utf8(one.name); });
        return {{}, is_unreadable ? "save the roster as CSV UTF-8, if the name is in it" : ""};
    }
    const Person& person = people_[*found.begin()];
    // With no names to compare, the number of a group that is not listed could be anyone's.
    if (student.system == System::moodle && has_groups && person.name.empty() &&
        !student.name.starts_with("Participant")) {
        return {{}, "no group has that name"};
    }
    // Canvas files a group's work under the group's name and the id of one member.
    const std::vector<std::string> words = plain_words(ascii_of(person.name));
    const bool is_of_a_group =
        student.system == System::canvas && student.name != student.id && !words.empty() &&
        std::none_of(words.begin(), words.end(), [&student](const std::string& word) {
            return squashed(ascii_of(student.name)).find(word) != std::string::npos;
        });
    if (is_of_a_group && !person.group.empty()) {
        return {members_of(person.group)};
    }
    return {{&person},
            is_of_a_group ? "This looks like a group's work, and only one member is known. Export "
                            "the group set from Canvas, and name that file with --groups."
                          : ""};
}

}  // namespace nimwalk::marking
