// Joins a class to its roster: whose each submission is, and what goes into their cells.
#pragma once

#include <string>
#include <vector>

#include "marking/handback/out_folder.hpp"
#include "marking/marked.hpp"
#include "marking/roster/gradebook.hpp"

namespace nimwalk::marking {

class Register {
public:
    /// The roster and the folder must outlive it. Throws a Refusal if no column can be chosen.
    Register(const Roster& roster, const Gradebook::Choice& choice, OutFolder& out)
        : roster_(roster), out_(out), gradebook_(roster, choice, out.ledger()) {}

    /// Returns it as it came.
    const Gradebook& gradebook() const { return gradebook_; }

    /// Finds the people behind each submission, and lists who is left over on either side. The
    /// other methods receive the same class.
    void match(MarkedClass& marked);

    void take_names_and_lateness(MarkedClass& marked) const;

    /// Says where a cell will not hold our mark, since a person has filled it.
    void note_kept_cells(MarkedClass& marked);

    /// Writes gradebook.csv. Returns any warnings for the teacher.
    std::vector<std::string> write(const MarkedClass& marked);

private:
    Gradebook with_typed_cells() const;
    Gradebook filled(Gradebook gradebook, const MarkedClass& marked);

    const Roster& roster_;
    OutFolder& out_;
    Gradebook gradebook_;
    std::vector<Roster::Match> matches_;        ///< For each student.
    std::vector<const Person*> absent_people_;  ///< For each absentee.
};

}  // namespace nimwalk::marking
