// The roster as it goes back: one column of it takes the marks, and nothing that a person wrote in
// it is replaced.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "marking/ledger.hpp"
#include "marking/roster/roster.hpp"

namespace nimwalk::marking {

class Gradebook {
public:
    struct Choice {
        std::optional<std::string> column;  ///< The start of its heading, if the teacher gave one.
        std::string game;                   ///< By which it is known if not.
        std::string title;                  ///< For a column that has to be added.
    };

    /// The roster must outlast it. Throws a Refusal if the column is in doubt.
    Gradebook(const Roster& roster, const Choice& choice, const Ledger& ledger);

    std::string heading() const { return sheet_.at(roster_->heading_row(), column_); }

    /// Returns what the column is out of, if the roster says. Throws a Refusal if that is no
    /// number.
    std::optional<double> maximum() const;

    /// Returns a person's cell for the mark.
    std::string cell_of(const Person& person) const { return sheet_.at(person.row, column_); }

    /// Puts a mark in, or takes out an earlier one of ours, unless the cell holds a person's.
    void enter_mark(const Person& person, std::optional<double> mark, Ledger& ledger);

    /// The same for Moodle's column of comments, if there is one.
    void enter_comment(const Person& person, const std::string& text, Ledger& ledger);

    /// Receives an earlier gradebook as we filled it, and as it is now. Takes over each mark and
    /// comment that was typed into it. Throws a Refusal if either is no roster.
    void take_typed_cells(std::string_view as_filled, std::string_view as_found);

    std::string bytes() const;

private:
    std::optional<std::size_t> find_column(const Choice& choice, const Ledger& ledger) const;
    std::size_t grades_in(std::size_t column, const Ledger& ledger) const;
    void add_column(const std::string& title);
    std::string maximum_text() const;
    Ledger::Fact fact_of(const Person& person, std::size_t column, const std::string& text) const;
    void enter(const Person& person, std::size_t column, const std::string& text, Ledger& ledger);

    const Roster* roster_;
    Sheet sheet_;
    std::size_t column_ = 0;
    char decimal_sign_ = '.';
    /// The row and column of each cell that was typed, even with a value that we once wrote there.
    std::set<std::pair<std::size_t, std::size_t>> typed_;
};

/// Returns the number in a cell, written with a point or a comma.
std::optional<double> number_in_cell(const std::string& cell);

}  // namespace nimwalk::marking
