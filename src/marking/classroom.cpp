#include "marking/classroom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <numeric>

#include "base/crew.hpp"
#include "base/text.hpp"
#include "marking/handback/class_page.hpp"
#include "marking/handback/feedback_files.hpp"
#include "marking/handback/marks_csv.hpp"
#include "marking/suspect_checks.hpp"

namespace nimwalk::marking {
namespace {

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
    const auto found = decisions.find(key);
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
    if (register_) {
        register_->match(marked_);
    }
    add_up();
}

void Classroom::choose_full_mark() {
    if (course_.roster) {
        register_.emplace(*course_.roster,
                          Gradebook::Choice{course_.column, marker_.game, assignment().title},
                          *out_);
        try {
            if (const std::optional<double> most = register_->gradebook().maximum()) {
                out_of_ = most;
            }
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

void Classroom::add_up() {
    if (register_) {
        register_->take_names_and_lateness(marked_);
    }
    std::set<std::string> lost_by_class;
    marked_.lost_by_class.clear();
    for (const SuspectCheck& check : suspect_checks(marked_.students, assignment())) {
        lost_by_class.insert(check.name);
        if (check.is_undecided) {
            marked_.lost_by_class.push_back(check.warning());
        }
    }
    Decisions unused = decisions_;
    for (Marked& one : marked_.students) {
        marker_.add_up(one, out_of_, lost_by_class);
        unused.erase(one.submission.student.key());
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
    if (register_) {
        register_->note_kept_cells(marked_);
    }
}

void Classroom::confirm(const std::string& key) {
    for (Marked& one : marked_.students) {
        if (one.submission.student.key() == key) {
            out_->ledger().add(was_decided_on_this_work(one));
            one.is_replaced = false;
        }
    }
}

std::vector<std::string> Classroom::hand_back() {
    auto [files, warnings] = feedback_files(marked_, *out_);
    // Without the byte-order mark, Excel misreads accents.
    files["marks.csv"] = "\xEF\xBB\xBF" + marks_csv(marked_, course_.kinds);
    files["index.html"] = offline_page(marked_, assignment());
    const auto add = [](auto& list, const std::vector<std::string>& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    add(warnings, out_->write_all(files));
    if (register_) {
        add(warnings, register_->write(marked_));
    }
    return warnings;
}

}  // namespace nimwalk::marking
