// Who is who in a course system's export: its headings, its students, and their groups.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/intake/layout.hpp"
#include "marking/lateness.hpp"
#include "marking/roster/sheet.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_roster_mebibytes = 8;

/// A student's row.
struct Person {
    std::size_t row = 0;
    std::string name;  ///< As the roster has it; may be empty.
    std::string key;   ///< Their chief id, or else their name.
    std::string group;
    Lateness lateness;

    /// Returns the name as one would address them: "Zoe Ng" for "Ng, Zoe".
    std::string spoken_name() const;
};

class Roster {
public:
    using Headings = std::vector<std::string>;

    /// Receives the file's bytes and name. Throws a Refusal if it does not say who the students
    /// are.
    Roster(std::string_view bytes, const std::string& name);

    /// Takes each student's group from Canvas's export of a group set, or any such list.
    void take_groups(const Roster& groups);

    const std::string& quoted_name() const { return quoted_name_; }
    const Sheet& sheet() const { return sheet_; }
    std::size_t heading_row() const { return heading_row_; }
    const std::vector<Person>& people() const { return people_; }

    /// Returns the system that exported it, as far as that matters for handing it back.
    System system() const;

    /// Returns the column of the first of these headings that is there, spaces and case aside.
    std::optional<std::size_t> column_of(const Headings& headings) const;
    std::string cell(std::size_t row, const Headings& headings) const;
    std::string name_in(std::size_t row) const;

    struct Match {
        std::vector<const Person*> people;  ///< One student, a group's members, or nobody.
        std::string remark;                 ///< Why it is nobody, or may be too few.
    };

    /// Returns whose a submission is. It never guesses.
    Match match(const Student& student) const;

private:
    using Indexes = std::set<std::size_t>;

    bool find_headings();
    void add_person(std::size_t row);
    Indexes with_key(const std::string& key) const;
    Indexes by_id(const Student& student) const;
    Indexes by_name(const Student& student) const;
    std::vector<const Person*> members_of(const std::string& group) const;

    std::string quoted_name_;
    Sheet sheet_{"", ','};
    std::size_t heading_row_ = 0;
    std::map<std::string, std::size_t> columns_;  ///< By squashed heading.
    std::vector<Person> people_;
    std::map<std::string, Indexes> people_by_key_;
};

}  // namespace nimwalk::marking
