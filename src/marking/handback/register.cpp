#include "marking/handback/register.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "marking/handback/feedback.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

constexpr const char* gradebook_file = "gradebook.csv";
constexpr const char* gradebook_as_filled = ".record/gradebook.csv";

std::string shown_name(const Person& person) {
    return printable(person.name.empty() ? person.key : person.name);
}

/// A download may number groups, or students in its own way. No decision on such a submission may
/// reach the person who has the same number.
std::string absentee_key(const Person& person, const std::set<std::string>& keys_of_work) {
    const std::string key = as_utf8(person.key);
    return person.group.empty() && !keys_of_work.contains(key) ? key : "person " + key;
}

}  // namespace

void Register::match(MarkedClass& marked) {
    matches_.resize(marked.students.size());
    std::map<const Person*, std::size_t> claims;
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        matches_[i] = roster_.match(marked.students[i].submission.student);
        for (const Person* person : matches_[i].people) {
            ++claims[person];
        }
    }
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        Roster::Match& match = matches_[i];
        if (std::any_of(match.people.begin(), match.people.end(),
                        [&claims](const Person* person) { return claims.at(person) > 1; })) {
            match = {{}, "another submission fits the same student"};
        }
        if (match.people.empty()) {
            marked.no_student.push_back(marked.students[i].name +
                                        (match.remark.empty() ? "" : " (" + match.remark + ')'));
        }
    }
    std::set<std::string> keys_of_work;
    for (const Marked& one : marked.students) {
        keys_of_work.insert(one.submission.student.key());
    }
    for (const Person& person : roster_.people()) {
        if (!claims.contains(&person)) {
            marked.absentees.push_back({shown_name(person), absentee_key(person, keys_of_work)});
            absent_people_.push_back(&person);
        }
    }
}

void Register::take_names_and_lateness(MarkedClass& marked) const {
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        Marked& one = marked.students[i];
        const std::vector<const Person*>& people = matches_[i].people;
        if (people.size() == 1 && !people.front()->name.empty() && is_utf8(people.front()->name)) {
            one.name = printable(people.front()->spoken_name());
        }
        if (!people.empty() && people.front()->lateness.is_late) {
            one.lateness = people.front()->lateness;
        }
    }
}

Gradebook Register::with_typed_cells() const {
    Gradebook gradebook = gradebook_;
    try {
        gradebook.take_typed_cells(out_.read(gradebook_as_filled), out_.read(gradebook_file));
    } catch (const Refusal&) {
        // There is none yet, or it is past reading. write() keeps a copy of any edit.
    }
    return gradebook;
}

Gradebook Register::filled(Gradebook gradebook, const MarkedClass& marked) {
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        const Marked& one = marked.students[i];
        for (const Person* person : matches_[i].people) {
            gradebook.enter_mark(*person, one.mark->total(), out_.ledger());
            gradebook.enter_comment(*person, feedback_in_brief(one), out_.ledger());
        }
    }
    for (std::size_t i = 0; i < absent_people_.size(); ++i) {
        const Decision& decision = marked.absentees[i].decision;
        gradebook.enter_mark(*absent_people_[i], decision.mark, out_.ledger());
        gradebook.enter_comment(*absent_people_[i], as_html(decision.comment), out_.ledger());
    }
    return gradebook;
}

void Register::note_kept_cells(MarkedClass& marked) {
    const Gradebook gradebook = filled(with_typed_cells(), marked);
    marked.kept.clear();
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        Marked& one = marked.students[i];
        const Roster::Match& match = matches_[i];
        one.notices.clear();
        one.is_marked_elsewhere = false;
        if (match.people.empty()) {
            one.notices.push_back("It is not in the roster" +
                                  (match.remark.empty() ? "." : ": " + match.remark + '.'));
        } else if (!match.remark.empty()) {
            one.notices.push_back(match.remark);
        }
        for (const Person* person : match.people) {
            const std::string cell = gradebook.cell_of(*person);
            if (!cell.empty() &&
                (!number_in_cell(cell) || number_in_cell(cell) != one.mark->total())) {
                const std::string name = shown_name(*person);
                one.is_marked_elsewhere = true;
                marked.kept.push_back(fmt::format("{} ({})", name, quote(cell)));
                one.notices.push_back(
                    fmt::format("The gradebook keeps {} for {}, since nimwalk did not write it.",
                                quote(cell), name));
            }
        }
    }
}

/// Typed marks are taken over, so the file that is uploaded can always be the newest.
std::vector<std::string> Register::write(const MarkedClass& marked) {
    const auto copy = out_.replace(gradebook_file, filled(with_typed_cells(), marked).bytes());
    store(out_.path() / gradebook_as_filled, filled(gradebook_, marked).bytes());
    out_.ledger().save();
    std::vector<std::string> warnings;
    if (copy) {
        warnings.push_back(fmt::format(
            "gradebook.csv was edited by hand. The marks typed in it are kept, and {} is the file "
            "as you left it.",
            quote(copy->filename().string())));
    }
    if (std::any_of(roster_.people().begin(), roster_.people().end(),
                    [](const Person& person) { return !is_utf8(person.name); })) {
        warnings.push_back(fmt::format(
            "Some names in {} cannot be shown, though they go back as they came. To see them, save "
            "it as CSV UTF-8.",
            roster_.quoted_name()));
    }
    return warnings;
}

}  // namespace nimwalk::marking
