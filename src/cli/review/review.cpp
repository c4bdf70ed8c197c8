#include "cli/review/review.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/referee/grading.hpp"
#include "cli/review/recorded_command.hpp"
#include "marking/decisions/decision_json.hpp"
#include "marking/handback/class_page.hpp"

namespace nimwalk::cli {
namespace {

constexpr const char* json_type = "application/json";

}  // namespace

Review::Review(const marking::Path& out, std::vector<Arguments::Flag> flags, Console& console)
    : out_(absolute(out)), flags_(std::move(flags)), console_(console) {
    grade_again();
}

void Review::grade_again() {
    const RecordedCommand command = RecordedCommand::read_from(out_, flags_);
    graded_at_ = last_write_time(RecordedCommand::file_in(out_));
    const marking::Path download = command.folder / *command.arguments.text("--each");
    if (!exists(download) || command.arguments.text("--roster") == "-") {
        throw Refusal(fmt::format(
            "The class is read from '{}' and its roster, which are no longer there. Put them back, "
            "or run 'grade' again with their new places. Your decisions stay.",
            printable(download.string())));
    }
    current_path(command.folder);
    const Grading grading(command.game == "nim" ? nim_subject() : walk_subject(),
                          command.arguments);
    const std::string decisions = marking::stored(out_ / "decisions.toml");
    classroom_ = std::make_unique<marking::Classroom>(grading.course(), console_.progress());
    decisions_bytes_ = decisions;
    note_change();
}

void Review::note_change() {
    has_stale_files_ = true;
    ++version_;
}

void Review::follow_files() {
    if (last_write_time(RecordedCommand::file_in(out_)) != graded_at_) {
        grade_again();
    }
    if (std::string bytes = marking::stored(out_ / "decisions.toml"); bytes != decisions_bytes_) {
        apply(classroom_->read_decisions().decisions());
        decisions_bytes_ = std::move(bytes);
    }
}

void Review::apply(const marking::Decisions& decisions) {
    classroom_->apply(decisions, console_.progress());
    note_change();
}

/// Each change says what the page took the decision to be, so that a newer one is never replaced.
void Review::decide(const std::string& changes) {
    marking::DecisionsFile file = classroom_->read_decisions();
    marking::Decisions wanted;
    const JsonValue list = read_json(changes).value_or(JsonValue());
    for (const JsonValue& change : list.items) {
        const std::string& key = change["key"].text;
        const auto found = file.decisions().find(key);
        if (marking::decision_in(change["was"]) !=
            (found != file.decisions().end() ? found->second : marking::Decision())) {
            throw Refusal(
                fmt::format("The decision on {} was changed elsewhere, so this one was not saved.",
                            quote(key)));
        }
        wanted[key] = marking::decision_in(change["now"]);
    }
    if (wanted.empty()) {
        throw Refusal("The page sent no decision.");
    }
    file.change(wanted);
    follow_files();
    for (const auto& [key, decision] : wanted) {
        classroom_->confirm(key);
    }
    note_change();
}

Response Review::state() const {
    std::string head;
    JsonWriter([&head](std::string_view piece) { head += piece; })
        .begin_object()
        .field("version", version_)
        .field("hasGradebook", classroom_->course().roster.has_value())
        .list("warnings", warnings_)
        .end_object();
    return {
        Response::ok,
        fmt::format("[{},{}]", head, class_data(classroom_->marked(), classroom_->assignment())),
        json_type};
}

Response Review::answer_or_throw(const Request& request) {
    const std::string& path = request.path;
    if (path.empty() && !request.is_post) {
        return {Response::ok, marking::bare_page(), "text/html; charset=utf-8"};
    }
    if (request.is_post && path == "grade") {
        write_files();
        grade_again();
        return state();
    }
    follow_files();
    if (request.is_post && path == "decide") {
        decide(request.body);
        return state();
    }
    if (path == "class") {
        return state();
    }
    if (path == "version") {
        return {Response::ok, std::to_string(version_), json_type};
    }
    if (const std::string_view start = "student/"; path.starts_with(start)) {
        const marking::MarkedClass& marked = classroom_->marked();
        const auto index =
            parse_number(path.substr(start.size()), "The student", {0, marked.students.size() - 1});
        return {Response::ok, student_data(marked.students[index], marked.title), json_type};
    }
    if (path == "gradebook.csv" || path == "marks.csv" || path == "feedback.zip") {
        write_files();
        return {Response::ok, marking::stored(out_ / path), "application/octet-stream"};
    }
    return {Response::not_found};
}

Response Review::answer(const Request& request) {
    try {
        return answer_or_throw(request);
    } catch (const std::exception& failure) {
        return {Response::refused, failure.what()};
    }
}

void Review::write_files() {
    if (!std::exchange(has_stale_files_, false)) {
        return;
    }
    std::vector<std::string> warnings;
    try {
        warnings = classroom_->hand_back();
    } catch (const std::runtime_error& failure) {
        warnings = {failure.what()};
    }
    if (warnings != warnings_) {
        for (const std::string& sentence : warnings) {
            console_.warn(sentence + '\n');
        }
        warnings_ = std::move(warnings);
        ++version_;
    }
}

}  // namespace nimwalk::cli
