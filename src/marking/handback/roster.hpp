// A learning system's own export of its gradebook, which goes back with the marks filled in.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "marking/handback/sheet.hpp"
#include "marking/marked.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_roster_mebibytes = 8;

class Roster {
public:
    /// Receives the file's bytes and name, the heading of the column for the marks if the teacher
    /// gave one, and the game, by which it is guessed if not. Throws a Refusal if the file does not
    /// say who the students are, or the column is in doubt.
    Roster(std::string_view bytes, const std::string& name,
           const std::optional<std::string>& column, const std::string& game);

    /// Returns what the gradebook says that the assignment is out of, if it says. Throws a Refusal
    /// if what it says is no number.
    std::optional<double> maximum() const;

    std::string column_heading() const { return sheet_.at(heading_row_, mark_column_); }

    /// Returns the gradebook with the marks in it, and lists in the class whoever is on one side
    /// only. A mark that a person must decide leaves its cell as it was.
    std::string filled(MarkedClass& marked) const;

private:
    bool find_headings();
    void choose_column(const std::optional<std::string>& wanted, const std::string& game);
    void index_students();
    std::optional<std::size_t> column_of(const std::vector<std::string>& headings) const;
    std::string cell(std::size_t row, const std::vector<std::string>& headings) const;
    std::string name_in(std::size_t row) const;
    std::string maximum_text() const;
    std::set<std::size_t> rows_for(const Student& student) const;

    std::string name_;
    Sheet sheet_{"", ','};
    std::size_t heading_row_ = 0;
    std::size_t mark_column_ = 0;
    std::vector<std::size_t> student_rows_;
    std::map<std::string, std::set<std::size_t>> rows_by_key_;
};

}  // namespace nimwalk::marking
