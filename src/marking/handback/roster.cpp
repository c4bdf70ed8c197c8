#include "marking/handback/roster.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <regex>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using Headings = std::vector<std::string>;

const Headings& id_headings() {
    static const Headings all{"id",           "identifier",   "username",     "sis user id",
                              "sis login id", "student id",   "orgdefinedid", "id number",
                              "email",        "email address"};
    return all;
}

/// Returns the words of a name or heading, in lower case and without signs.
std::vector<std::string> plain_words(std::string_view text) {
    std::string plain = lower_case(text);
    std::replace_if(
        plain.begin(), plain.end(),
        [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, ' ')) {
        words.insert(words.end(), word.empty() ? 0 : 1, std::string(word));
    }
    return words;
}

std::string squashed(std::string_view text) {
    return fmt::to_string(fmt::join(plain_words(text), ""));
}

/// "Lovelace, Ada" and "ada_lovelace" have one key.
std::string name_key(std::string_view name) {
    std::vector<std::string> words = plain_words(name);
    std::sort(words.begin(), words.end());
    return fmt::to_string(fmt::join(words, " "));
}

/// Moodle writes "Participant 12", Brightspace "#12", and a spreadsheet may write "12.0".
std::string id_key(const std::string& heading, std::string_view id) {
    id.remove_suffix(id.ends_with(".0") ? 2 : 0);
    id.remove_prefix(id.starts_with('#') ? 1 : 0);
    id.remove_prefix(heading == "identifier" ? id.find_last_not_of("0123456789") + 1 : 0);
    return heading + '=' + lower_case(id);
}

/// Returns whether a cell labels a row that sums up the class, as "Total" does.
bool is_summary_label(std::string_view cell) {
    static const std::regex label(
        "(class|course|grand|group|overall|section)?"
        "(totals?|sum|count|averages?|avg|mean|median|maximum|minimum|highest|lowest|"
        "standarddeviation|std?dev|pointspossible|maxpoints|outof)"
        "(points|scores?|marks?|grades?|students)?");
    return std::regex_match(squashed(cell.substr(0, 200)), label);
}

}  // namespace

Roster::Roster(std::string_view bytes, const std::string& name,
               const std::optional<std::string>& column, const std::string& game)
    : name_(quote(name)) {
    const std::string_view separators = ",;\t|";
    if (std::none_of(separators.begin(), separators.end(), [&](char separator) {
            sheet_ = Sheet(bytes, separator);
            return find_headings();
        })) {
        throw Refusal(name_ +
                      " has no column that says who each student is. Export the gradebook as "
                      "CSV, with a heading such as Name, Student, Username, ID or Identifier.");
    }
    if (sheet_.has_open_quote()) {
        throw Refusal(
            fmt::format("{}, row {}: a quotation mark is never closed.", name_, sheet_.rows()));
    }
    index_students();
    choose_column(column, game);
}

bool Roster::find_headings() {
    constexpr std::size_t most_title_rows = 10;
    for (heading_row_ = 0; heading_row_ < std::min(sheet_.rows(), most_title_rows);
         ++heading_row_) {
        if (column_of(id_headings()) || !name_in(heading_row_).empty()) {
            return true;
        }
    }
    return false;
}

std::optional<std::size_t> Roster::column_of(const Headings& headings) const {
    for (const std::string& heading : headings) {
        for (std::size_t column = 0; column < sheet_.columns(heading_row_); ++column) {
            if (squashed(sheet_.at(heading_row_, column)) == squashed(heading)) {
                return column;
            }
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

void Roster::index_students() {
    for (std::size_t row = heading_row_ + 1; row < sheet_.rows(); ++row) {
        const std::string name = name_in(row);
        const std::string chief_id = cell(row, id_headings());
        if ((name + chief_id).empty() || is_summary_label(chief_id.empty() ? name : chief_id)) {
            continue;
        }
        student_rows_.push_back(row);
        // Brightspace may put the username before the name.
        std::vector<std::string> keys{name_key(name),
                                      name_key(cell(row, {"username"}) + ' ' + name)};
        for (const std::string& heading : id_headings()) {
            const std::string id = cell(row, {heading});
            keys.insert(keys.end(),
                        {id_key(heading, id), name_key(id), name_key(id.substr(0, id.find('@')))});
        }
        for (const std::string& key : keys) {
            if (!key.empty() && !key.ends_with('=')) {
                rows_by_key_[key].insert(row);
            }
        }
    }
    if (student_rows_.empty()) {
        throw Refusal(name_ + " lists no student.");
    }
}

void Roster::choose_column(const std::optional<std::string>& wanted, const std::string& game) {
    // Canvas, Blackboard and Brightspace each mark an assignment's heading in their own way.
    static const std::regex assignment(
        R"(^(grade|mark|score|points)$|\(\d+\)$|\[total pts|points grade)");
    std::map<std::size_t, std::string> candidates;
    for (std::size_t column = 0; column < sheet_.columns(heading_row_); ++column) {
        const std::string heading = lower_case(sheet_.at(heading_row_, column).substr(0, 200));
        if (wanted ? heading.starts_with(lower_case(*wanted))
                   : std::regex_search(heading, assignment)) {
            candidates[column] = heading;
        }
    }
    const auto fits = [&](const auto& one) {
        return wanted ? one.second == lower_case(*wanted)
                      : one.second.find(game) != std::string::npos;
    };
    if (std::any_of(candidates.begin(), candidates.end(), fits)) {
        std::erase_if(candidates, std::not_fn(fits));
    }
    if (candidates.size() > 1) {
        std::vector<std::string> headings;
        headings.reserve(candidates.size());
        for (const auto& [column, heading] : candidates) {
            headings.push_back(quote(sheet_.at(heading_row_, column)));
        }
        throw Refusal(fmt::format(
            "The marks could go in several columns of {}. Give --column the start of {}.", name_,
            list_in_words(headings, "or")));
    }
    if (candidates.empty() && wanted) {
        throw Refusal(fmt::format("No heading in {} starts with {}.", name_, quote(*wanted)));
    }
    if (!candidates.empty()) {
        mark_column_ = candidates.begin()->first;
        return;
    }
    for (std::size_t row = 0; row < sheet_.rows(); ++row) {
        mark_column_ = std::max(mark_column_, sheet_.columns(row));
    }
    for (std::size_t row = heading_row_; row < sheet_.rows(); ++row) {
        sheet_.set(row, mark_column_, row == heading_row_ ? "Mark" : "");
    }
}

std::string Roster::maximum_text() const {
    static const std::regex stated(R"((?:Total Pts|MaxPoints): *([\d.,]+))");
    const std::string heading = column_heading().substr(0, 200);
    if (std::smatch part; std::regex_search(heading, part, stated)) {
        return part[1];
    }
    for (std::size_t row = heading_row_ + 1; row < student_rows_.front(); ++row) {
        if (squashed(name_in(row)) == "pointspossible") {  // As Canvas has it.
            return sheet_.at(row, mark_column_);
        }
    }
    return cell(student_rows_.front(), {"maximum grade"});
}

std::optional<double> Roster::maximum() const {
    static const std::regex number(R"((\d{1,7}|\d{1,3}(?:[,.]\d{3})+(?=[.,]))(?:[.,](\d{1,5}))?)");
    const std::string text = maximum_text().substr(0, 20);
    std::smatch part;
    const double most = std::regex_match(text, part, number)
                            ? std::stod(squashed(part.str(1)) + '.' + part.str(2))
                            : 0;
    if (most == 0 && !text.empty()) {
        throw Refusal(fmt::format("{} gives {} as the full mark. Say what it is with --points.",
                                  name_, quote(text)));
    }
    return most > 0 ? std::optional(most) : std::nullopt;
}

std::set<std::size_t> Roster::rows_for(const Student& student) const {
    const std::string heading = lower_case(student.id_column);
    const bool by_id = !heading.empty() && column_of({heading});
    const auto found =
        rows_by_key_.find(by_id ? id_key(heading, student.id) : name_key(student.name));
    std::set<std::size_t> rows =
        found != rows_by_key_.end() ? found->second : std::set<std::size_t>();
    // Moodle numbers a group's work by the group, and that may also be some student's number.
    std::erase_if(rows, [&](std::size_t row) {
        const auto words = plain_words(name_in(row));
        return by_id && heading == "identifier" && !words.empty() &&
               std::none_of(words.begin(), words.end(), [&](const std::string& word) {
                   return squashed(student.name).find(word) != std::string::npos;
               });
    });
    return rows;
}

std::string Roster::filled(MarkedClass& marked) const {
    std::map<std::size_t, std::size_t> claims;
    for (const Marked& one : marked.students) {
        for (const std::size_t row : rows_for(one.student)) {
            ++claims[row];
        }
    }
    const std::string most = maximum_text();
    const std::size_t sign = most.find_last_of(".,");
    const bool has_decimal_comma =
        sign != std::string::npos ? most[sign] == ',' : sheet_.separator() == ';';
    Sheet sheet = sheet_;
    for (const Marked& one : marked.students) {
        const std::set<std::size_t> rows = rows_for(one.student);
        if (rows.size() != 1 || claims[*rows.begin()] > 1) {
            marked.no_student.push_back(printable(one.student.name) +
                                        (rows.empty() ? "" : " (the name is shared)"));
        } else if (const auto total = one.mark->total()) {
            std::string text = points_text(*total);
            std::replace(text.begin(), text.end(), '.', has_decimal_comma ? ',' : '.');
            sheet.set(*rows.begin(), mark_column_, text);
        }
    }
    for (const std::size_t row : student_rows_) {
        if (!claims.contains(row)) {
            marked.no_submission.push_back(
                printable(name_in(row).empty() ? cell(row, id_headings()) : name_in(row)));
        }
    }
    return sheet.text();
}

}  // namespace nimwalk::marking
