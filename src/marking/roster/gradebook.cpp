#include "marking/roster/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "base/text.hpp"
#include "marking/mark.hpp"
#include "marking/roster/names.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

constexpr std::size_t longest_heading = 200;  ///< Keeps the recursion of <regex> shallow.

bool matches(const std::string& heading, const std::regex& form) {
    return std::regex_search(lower_case(heading.substr(0, longest_heading)), form);
}

/// A worksheet for one assignment, as Moodle's is, calls its column just this.
bool is_plain_mark(const std::string& heading) {
    static const std::regex form("^(grade|mark|score|points)$");
    return matches(heading, form);
}

/// Canvas, Blackboard and Brightspace each mark an assignment's heading in their own way.
bool is_assignment(const std::string& heading) {
    static const std::regex form(R"(\(\d+\)$|\[total pts|points grade|grade symbol|text grade)");
    return matches(heading, form) || is_plain_mark(heading);
}

/// A quiz on the game is another assignment.
bool names_game(const std::string& heading, const std::string& game) {
    static const std::regex written_test(R"(\b(quiz|exam|test|midterm)\b)");
    return matches(heading, std::regex("(^|[^a-z]|random)" + game + "($|[^a-z]|game)")) &&
           !matches(heading, written_test);
}

bool is_canvas_identity(const std::string& heading) {
    static const std::set<std::string> headings{
        "student",    "lastname",      "firstname",   "id",     "sisuserid",
        "sisloginid", "integrationid", "rootaccount", "section"};
    return headings.contains(squashed(heading));
}

/// These two systems import every column, which would undo grades entered since the export.
bool would_be_imported(const std::string& heading, System system) {
    if (system == System::canvas) {
        return !is_canvas_identity(heading);
    }
    return system == System::brightspace && matches(heading, std::regex("(^| )grade( |$)"));
}

}  // namespace

std::optional<double> number_in_cell(const std::string& cell) {
    static const std::regex number(R"((\d{1,7}|\d{1,3}(?:[,.]\d{3})+(?=[.,]))(?:[.,](\d{1,5}))?)");
    const std::string text = cell.substr(0, 20);
    std::smatch part;
    if (!std::regex_match(text, part, number)) {
        return std::nullopt;
    }
    return std::stod(squashed(part.str(1)) + '.' + part.str(2));
}

Gradebook::Gradebook(const Roster& roster, const Choice& choice, const Ledger& ledger)
    : roster_(&roster), sheet_(roster.sheet()) {
    if (const auto column = find_column(choice, ledger)) {
        column_ = *column;
    } else {
        add_column(choice.title);
    }
    const std::string most = maximum_text();
    if (const std::size_t sign = most.find_last_of(".,"); sign != std::string::npos) {
        decimal_sign_ = most[sign];
    } else if (sheet_.separator() == ';') {
        decimal_sign_ = ',';
    }
}

std::size_t Gradebook::grades_in(std::size_t column, const Ledger& ledger) const {
    const std::vector<Person>& people = roster_->people();
    return std::count_if(people.begin(), people.end(), [&](const Person& person) {
        const std::string cell = sheet_.at(person.row, column);
        return !cell.empty() && lower_case(cell) != "ex" &&
               !ledger.has(fact_of(person, column, cell));
    });
}

std::optional<std::size_t> Gradebook::find_column(const Choice& choice,
                                                  const Ledger& ledger) const {
    const std::string wanted = lower_case(choice.column.value_or(""));
    std::vector<std::size_t> possible;
    std::vector<std::size_t> likely;
    std::vector<std::string> headings;
    for (std::size_t column = 0; column < sheet_.columns(roster_->heading_row()); ++column) {
        const std::string heading = sheet_.at(roster_->heading_row(), column);
        if (choice.column ? !lower_case(heading).starts_with(wanted) : !is_assignment(heading)) {
            continue;
        }
        possible.push_back(column);
        headings.push_back(quote(heading));
        // A column that is mostly graded already is likelier to be another assignment's.
        if (choice.column ? lower_case(heading) == wanted
                          : names_game(heading, choice.game) &&
                                2 * grades_in(column, ledger) <= roster_->people().size()) {
            likely.push_back(column);
        }
    }
    if (likely.size() == 1) {
        return likely.front();
    }
    if (possible.empty() && choice.column) {
        throw Refusal(fmt::format("No heading in {} starts with {}.", roster_->quoted_name(),
                                  quote(*choice.column)));
    }
    if (possible.empty()) {
        return std::nullopt;
    }
    if (possible.size() == 1 &&
        (choice.column || is_plain_mark(sheet_.at(roster_->heading_row(), possible.front())) ||
         grades_in(possible.front(), ledger) == 0)) {
        return possible.front();
    }
    throw Refusal(fmt::format(
        "It is not clear which column of {} is for these marks. Give --column the start of {}; or "
        "add a column for this assignment, and export the gradebook again.",
        roster_->quoted_name(), list_in_words(headings, "or")));
}

void Gradebook::add_column(const std::string& title) {
    for (std::size_t row = 0; row < sheet_.rows(); ++row) {
        column_ = std::max(column_, sheet_.columns(row));
    }
    column_ = roster_->column_of({"end-of-line indicator"}).value_or(column_);
    sheet_.insert_column(roster_->heading_row(), column_);
    sheet_.set(roster_->heading_row(), column_,
               roster_->system() == System::brightspace ? title + " Points Grade" : "Mark");
}

std::string Gradebook::maximum_text() const {
    static const std::regex stated(R"((?:Total Pts|MaxPoints): *(?:up to )?([\d.,]+))");
    const std::string start = heading().substr(0, longest_heading);
    if (std::smatch part; std::regex_search(start, part, stated)) {
        return part[1];
    }
    const std::vector<Person>& people = roster_->people();
    for (std::size_t row = roster_->heading_row() + 1; row < people.front().row; ++row) {
        if (squashed(roster_->name_in(row)) == "pointspossible") {  // As Canvas has it.
            return sheet_.at(row, column_);
        }
    }
    std::string most;
    for (const Person& person : people) {
        const std::string cell = roster_->cell(person.row, {"maximum grade", "scale"});
        if (most.empty()) {
            most = cell;
        } else if (!cell.empty() && number_in_cell(cell) != number_in_cell(most)) {
            return fmt::format("{} and {}", most, cell);
        }
    }
    return most;
}

std::optional<double> Gradebook::maximum() const {
    const std::string text = maximum_text();
    const std::optional<double> most = number_in_cell(text);
    if (!text.empty() && most.value_or(0) == 0) {
        throw Refusal(fmt::format("{} gives {} as the full mark. Say what it is with --points.",
                                  roster_->quoted_name(), quote(text)));
    }
    return most;
}

Ledger::Fact Gradebook::fact_of(const Person& person, std::size_t column,
                                const std::string& text) const {
    // A system exports 17 as 17.00.
    const auto number = number_in_cell(text);
    return {"cell", sheet_.at(roster_->heading_row(), column), person.key,
            number ? points_text(*number) : squashed(text)};
}

void Gradebook::enter(const Person& person, std::size_t column, const std::string& text,
                      Ledger& ledger) {
    const std::string old = sheet_.at(person.row, column);
    const bool is_ours =
        !typed_.contains({person.row, column}) && ledger.has(fact_of(person, column, old));
    if (old != text && (old.empty() || is_ours)) {
        sheet_.set(person.row, column, text);
        ledger.add(fact_of(person, column, text));
    }
}

void Gradebook::enter_mark(const Person& person, std::optional<double> mark, Ledger& ledger) {
    std::string text = mark ? points_text(*mark) : "";
    std::replace(text.begin(), text.end(), '.', decimal_sign_);
    enter(person, column_, text, ledger);
}

void Gradebook::enter_comment(const Person& person, const std::string& text, Ledger& ledger) {
    if (const auto column = roster_->column_of({"feedback comments"})) {
        enter(person, *column, text, ledger);
    }
}

void Gradebook::take_typed_cells(std::string_view as_filled, std::string_view as_found) {
    if (as_filled == as_found) {
        return;
    }
    const Roster filled(as_filled, "gradebook.csv");
    const Roster found(as_found, "gradebook.csv");
    const auto cells_of = [](const Roster& roster, const std::string& heading) {
        std::map<std::string, std::string> cells;
        for (const Person& person : roster.people()) {
            cells[person.key + '\n' + ascii_of(person.name)] =
                roster.cell(person.row, {ascii_of(heading)});
        }
        return cells;
    };
    for (const auto column : {std::optional(column_), roster_->column_of({"feedback comments"})}) {
        if (!column) {
            continue;
        }
        auto before = cells_of(filled, sheet_.at(roster_->heading_row(), *column));
        auto after = cells_of(found, sheet_.at(roster_->heading_row(), *column));
        for (const Person& person : roster_->people()) {
            const std::string who = person.key + '\n' + ascii_of(person.name);
            if (!after[who].empty() &&
                fact_of(person, *column, after[who]) != fact_of(person, *column, before[who])) {
                sheet_.set(person.row, *column, after[who]);
                typed_.emplace(person.row, *column);
            }
        }
    }
}

std::string Gradebook::bytes() const {
    Sheet sheet = sheet_;
    for (std::size_t column = sheet.columns(roster_->heading_row()); column-- > 0;) {
        const std::string heading = sheet.at(roster_->heading_row(), column);
        if (column != column_ && would_be_imported(heading, roster_->system())) {
            sheet.erase_column(column);
        }
    }
    return sheet.bytes();
}

}  // namespace nimwalk::marking
