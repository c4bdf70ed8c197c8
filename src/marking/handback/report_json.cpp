#include "marking/handback/report_json.hpp"

namespace nimwalk::marking {
namespace {

void write_fault(const referee::Fault& fault, bool strict, JsonWriter& json) {
    json.begin_object().field("kind", name_of(fault.kind)).field("games", fault.games);
    json.field("fails", fault.fails(strict))
        .field("message", fault.message)
        .field("cause", fault.cause)
        .field("mend", fault.mend)
        .field("example", fault.example);
    if (!fault.replay.empty()) {
        json.field("replay", fault.replay);
    }
    if (!fault.places.empty()) {
        json.key("places").begin_array();
        for (const referee::Place& place : fault.places) {
            json.begin_object().field("game", place.game).field("line", place.line);
            json.field("column", place.column).field("message", place.message).end_object();
        }
        json.end_array();
    }
    json.end_object();
}

void write_mark(const Mark& mark, JsonWriter& json) {
    json.field("mark", mark.total()).field("out_of", mark.out_of).key("points").begin_object();
    for (const MarkLine& line : mark.lines) {
        json.key(line.check.name).begin_object().field("award", name_of(line.award));
        json.field("points", line.points * mark.scale).field("worth", line.worth * mark.scale);
        json.field("decided", line.is_decided).end_object();
    }
    json.end_object().key("deductions").begin_array();
    for (const Deduction& one : mark.deductions) {
        json.begin_object().field("reason", one.reason);
        json.field("points", one.points * mark.scale).end_object();
    }
    json.end_array();
}

void write_classes(const std::vector<ClassOutline>& classes, JsonWriter& json) {
    json.key("classes").begin_array();
    for (const ClassOutline& one : classes) {
        json.begin_object().field("name", one.name).field("file", one.file.string());
        json.key("members").begin_array();
        for (const Member& member : one.members) {
            json.value(member.declaration);
        }
        json.end_array().end_object();
    }
    json.end_array();
}

}  // namespace

void write_report(const Marked& marked, JsonWriter& json) {
    const referee::Report& report = marked.report;
    json.field("verdict", name_of(marked.verdict)).field("games", report.games);
    json.key("checks").begin_object();
    for (const referee::CheckReport& check : report.checks) {
        json.key(check.name).begin_object().field("result", name_of(check.outcome));
        json.field("claim", check.claim).field("reason", check.reason).end_object();
    }
    json.end_object().key("faults").begin_array();
    for (const referee::Fault& fault : report.faults) {
        write_fault(fault, marked.strict, json);
    }
    json.end_array().key("doubts").begin_array();
    for (const referee::Doubt& doubt : report.doubts) {
        json.begin_object().field("games", doubt.games).field("message", doubt.message);
        json.field("mend", doubt.mend).field("example", doubt.example);
        json.field("question", doubt.question).field("flag", doubt.flag);
        json.field("key", doubt.key).end_object();
    }
    json.end_array().list("notes", report.notes);
    if (marked.mark) {
        write_mark(*marked.mark, json.field("flag", marked.flag()));
    }
    if (!marked.classes.empty()) {
        write_classes(marked.classes, json);
    }
}

void write_review(const referee::Report& report, JsonWriter& json) {
    json.key("missed_wins").begin_array();
    for (const referee::MissedWin& missed : report.review) {
        json.begin_object()
            .field("game", missed.game)
            .field("player", missed.player)
            .field("pile", missed.pile);
        json.field("took", missed.took).field("winning_take", missed.winning_take).end_object();
    }
    json.end_array();
}

void write_class(const MarkedClass& marked, JsonWriter& json) {
    json.field("verdict", name_of(marked.verdict())).key("submissions").begin_array();
    for (const Marked& one : marked.students) {
        write_report(one, json.begin_object().field("name", one.submission.student.name));
        json.field("probes", one.report.probes).field("id", one.submission.student.id);
        json.field("late", one.lateness.is_late).field("comment", one.decision.comment);
        json.field("late_days", one.late_days());
        json.end_object();
    }
    json.end_array().key("no_submission").begin_array();
    for (const Absentee& one : marked.absentees) {
        json.value(one.name);
    }
    json.end_array().list("lost_by_class", marked.lost_by_class).list("kept", marked.kept);
    json.list("unused_decisions", marked.unused);
    json.list("no_student", marked.no_student).list("strays", marked.strays);
}

}  // namespace nimwalk::marking
