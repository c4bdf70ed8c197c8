#include "marking/classroom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <numeric>

#include "base/crew.hpp"
#include "base/text.hpp"
#include "marking/handback/class_page.hpp"
#include "marking/handback/feedback.hpp"
#include "marking/handback/feedback_files.hpp"
#include "marking/handback/marks_csv.hpp"

namespace nimwalk::marking {
namespace {

constexpr const char* gradebook_file = "gradebook.csv";
constexpr const char* gradebook_as_filled = ".record/gradebook.csv";

/// Shows the progress of several threads as one, and stops them all if the listener throws.
class SharedProgress final : public Progress {
public:
    SharedProgress(Progress& listener, std::size_t tasks) : listener_(listener), tasks_(tasks) {}

    void report(std::string_view /*task*/, double /*share*/) override {
        const std::lock_guard lock(mutex_);
        if (stop_) {
            std::rethrow_exception(stop_);
        }
        try {
            listener_.report(fmt::format("Graded {} of {}", finished_, tasks_),
                             static_cast<double>(finished_) / static_cast<double>(tasks_));
        } catch (...) {
            stop_ = std::current_exception();
            throw;
        }
    }

    void finish_one() {
        const std::lock_guard lock(mutex_);
        ++finished_;
    }

private:
    Progress& listener_;
    std::size_t tasks_;
    std::size_t finished_ = 0;
    std::mutex mutex_;
    std::exception_ptr stop_;
};

Decision decision_on(const Decisions& decisions, const std::string& key) {
    const auto found = decisions.find(as_utf8(key));
    return found != decisions.end() ? found->second : Decision();
}

Ledger::Fact was_decided(const Marked& marked) {
    return {"decision", marked.submission.student.key(), decision_text(marked.decision)};
}

Ledger::Fact was_decided_on_this_work(const Marked& marked) {
    Ledger::Fact fact = was_decided(marked);
    fact.push_back(marked.work);
    return fact;
}

}  // namespace

Classroom::Classroom(Course course, Progress& progress)
    : course_(std::move(course)), marker_(course_.marker_for({})), out_of_(course_.points) {
    if (course_.out) {
        out_.emplace(*course_.out);
        decisions_ = read_decisions().decisions();
        choose_full_mark();
    }
    const Download download = unpack_class(course_.download, scratch_, progress);
    marked_ = {.title = assignment().title, .rules = course_.rules, .strays = download.strays};
    for (const Submission& submission : download.submissions) {
        marked_.students.push_back({.submission = submission,
                                    .decision = decision_on(decisions_, submission.student.key())});
    }
    submissions_ = download.submissions;
    std::vector<std::size_t> everyone(submissions_.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    examine(everyone, progress);
    match_with_roster();
    add_up();
}

void Classroom::choose_full_mark() {
    if (course_.roster) {
        gradebook_.emplace(*course_.roster,
                           Gradebook::Choice{course_.column, marker_.game, assignment().title},
                           out_->ledger());
        try {
            const std::optional<double> most = gradebook_->maximum();
            out_of_ = most ? most : out_of_;
        } catch (const Refusal&) {
            if (!out_of_) {
                throw;
            }
        }
    }
    if (!out_of_ && !assignment().has_points()) {
        out_of_ = usual_points;
    }
}

DecisionsFile Classroom::read_decisions() const {
    DecisionRules rules{.check_flags = course_.marker_for};
    for (const referee::CheckReport& check : marker_.checks()) {
        const auto worth = assignment().points.find(check.name);
        rules.worth[check.name] = worth != assignment().points.end() ? worth->second : 0;
    }
    for (const Item& item : assignment().items) {
        rules.worth[item.name] = item.levels.front().points;
    }
    if (!assignment().has_points()) {
        rules.worth[std::string(verdict_check)] = usual_points;
    }
    return {*course_.out / "decisions.toml", rules};
}

void Classroom::apply(const Decisions& decisions, Progress& progress) {
    decisions_ = decisions;
    std::vector<std::size_t> affected;
    for (std::size_t i = 0; i < marked_.students.size(); ++i) {
        Marked& one = marked_.students[i];
        const Decision decision = decision_on(decisions, one.submission.student.key());
        if (!decision.plays_like(one.decision)) {
            affected.push_back(i);
        }
        one.decision = decision;
    }
    examine(affected, progress);
    add_up();
}

void Classroom::examine(const std::vector<std::size_t>& indexes, Progress& progress) {
    SharedProgress shared(progress, indexes.size());
    std::vector<Crew::Task> tasks;
    for (const std::size_t i : indexes) {
        const Decision& decision = marked_.students[i].decision;
        auto own =
            decision.plays_like({}) ? std::nullopt : std::optional(course_.marker_for(decision));
        tasks.emplace_back([this, i, &shared, own = std::move(own)] {
            shared.report("", 0);
            Marked examined = (own ? *own : marker_).examine(submissions_[i], shared);
            examined.decision = marked_.students[i].decision;
            marked_.students[i] = std::move(examined);
            shared.finish_one();
        });
    }
    Crew(std::min<unsigned>(course_.threads, static_cast<unsigned>(tasks.size()))).run(tasks);
}

void Classroom::match_with_roster() {
    matches_.resize(submissions_.size());
    if (!course_.roster) {
        return;
    }
    std::map<const Person*, std::size_t> claims;
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        matches_[i] = course_.roster->match(submissions_[i].student);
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
            marked_.no_student.push_back(marked_.students[i].name +
                                         (match.remark.empty() ? "" : " (" + match.remark + ')'));
        }
    }
    for (const Person& person : course_.roster->people()) {
        if (!claims.contains(&person)) {
            marked_.absentees.push_back(
                {printable(person.name.empty() ? person.key : person.name), as_utf8(person.key)});
            absent_people_.push_back(&person);
        }
    }
}

std::set<std::string> Classroom::find_checks_lost_by_class() {
    std::map<std::string, std::size_t> tried;
    std::map<std::string, std::size_t> lost;
    for (const Marked& one : marked_.students) {
        for (const referee::CheckReport& check : one.report.checks) {
            tried[check.name] += check.outcome != referee::Outcome::untested ? 1 : 0;
            lost[check.name] +=
                check.outcome == referee::Outcome::broken && check.share_held == 0 ? 1 : 0;
        }
    }
    std::set<std::string> names;
    marked_.lost_by_class.clear();
    for (const auto& [name, worth] : assignment().points) {
        if (worth > 0 && lost[name] >= fewest_for_a_class &&
            static_cast<double>(lost[name]) >= nearly_all * static_cast<double>(tried[name])) {
            names.insert(name);
            const bool is_open = std::any_of(
                marked_.students.begin(), marked_.students.end(),
                [&, &check = name](const Marked& one) {
                    return !one.decision.mark && !one.decision.checks.contains(check) &&
                           std::any_of(one.report.checks.begin(), one.report.checks.end(),
                                       [&](const auto& made) {
                                           return made.name == check &&
                                                  made.outcome == referee::Outcome::broken;
                                       });
                });
            if (is_open) {
                marked_.lost_by_class.push_back(fmt::format(
                    "{} of {} lose the check '{}', so their marks are held back: the assignment is "
                    "the likelier fault.",
                    lost[name], tried[name], name));
            }
        }
    }
    return names;
}

void Classroom::add_up() {
    const std::set<std::string> lost_by_class = find_checks_lost_by_class();
    Decisions unused = decisions_;
    for (std::size_t i = 0; i < marked_.students.size(); ++i) {
        Marked& one = marked_.students[i];
        const std::vector<const Person*>& people = matches_[i].people;
        if (people.size() == 1 && !people.front()->name.empty() && is_utf8(people.front()->name)) {
            one.name = printable(people.front()->spoken_name());
        }
        if (!people.empty() && people.front()->lateness.is_late) {
            one.lateness = people.front()->lateness;
        }
        marker_.add_up(one, out_of_, lost_by_class);
        unused.erase(as_utf8(one.submission.student.key()));
        one.is_replaced = false;
        if (one.decision != Decision()) {
            one.is_replaced = out_->ledger().has(was_decided(one)) &&
                              !out_->ledger().has(was_decided_on_this_work(one));
            if (!one.is_replaced) {
                out_->ledger().add(was_decided(one));
                out_->ledger().add(was_decided_on_this_work(one));
            }
        }
    }
    for (Absentee& one : marked_.absentees) {
        one.decision = decision_on(decisions_, one.key);
        unused.erase(one.key);
        out_->ledger().add({"decision", one.key, decision_text(one.decision)});
    }
    marked_.unused.clear();
    for (const auto& [key, decision] : unused) {
        marked_.unused.push_back(quote(key));
    }
    if (gradebook_) {
        note_kept_cells(filled(with_typed_cells()));
    }
}

void Classroom::confirm(const std::string& key) {
    for (Marked& one : marked_.students) {
        if (as_utf8(one.submission.student.key()) == key) {
            out_->ledger().add(was_decided_on_this_work(one));
            one.is_replaced = false;
        }
    }
}

Gradebook Classroom::with_typed_cells() const {
    Gradebook gradebook = *gradebook_;
    try {
        gradebook.take_typed_cells(out_->read(gradebook_as_filled), out_->read(gradebook_file));
    } catch (const Refusal&) {
        // There is none yet, or it is past reading. hand_back() keeps a copy of any edit.
    }
    return gradebook;
}

Gradebook Classroom::filled(Gradebook gradebook) {
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        const Marked& one = marked_.students[i];
        for (const Person* person : matches_[i].people) {
            gradebook.enter_mark(*person, one.mark->total(), out_->ledger());
            gradebook.enter_comment(*person, feedback_in_brief(one), out_->ledger());
        }
    }
    for (std::size_t i = 0; i < absent_people_.size(); ++i) {
        const Decision& decision = marked_.absentees[i].decision;
        gradebook.enter_mark(*absent_people_[i], decision.mark, out_->ledger());
        gradebook.enter_comment(*absent_people_[i], as_html(decision.comment), out_->ledger());
    }
    return gradebook;
}

void Classroom::note_kept_cells(const Gradebook& gradebook) {
    marked_.kept.clear();
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        Marked& one = marked_.students[i];
        const Roster::Match& match = matches_[i];
        one.notices.clear();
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
                const std::string name =
                    printable(person->name.empty() ? person->key : person->name);
                marked_.kept.push_back(fmt::format("{} ({})", name, quote(cell)));
                one.notices.push_back(
                    fmt::format("The gradebook keeps {} for {}, since nimwalk did not write it.",
                                quote(cell), name));
            }
        }
    }
}

std::vector<std::string> Classroom::hand_back() {
    OutFolder::Files files = feedback_files(marked_, *out_);
    // Without the byte-order mark, Excel misreads accents.
    files["marks.csv"] = "\xEF\xBB\xBF" + marks_csv(marked_, course_.kinds);
    files["index.html"] = offline_page(marked_, assignment());
    std::vector<std::string> news = out_->write_all(files);
    if (gradebook_) {
        // Typed marks are taken over, so the file that is uploaded can always be the newest.
        const std::string bytes = filled(with_typed_cells()).bytes();
        if (const auto copy = out_->replace(gradebook_file, bytes)) {
            news.push_back(fmt::format(
                "gradebook.csv was edited by hand. The marks typed in it are kept, and {} is the "
                "file as you left it.",
                quote(copy->filename().string())));
        }
        store(*course_.out / gradebook_as_filled, filled(*gradebook_).bytes());
        out_->ledger().save();
    }
    return news;
}

}  // namespace nimwalk::marking
