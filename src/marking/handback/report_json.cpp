#include "marking/handback/report_json.hpp"

#include "marking/findings_json.hpp"

namespace nimwalk::marking {
namespace {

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
    json.field("verdict", name_of(marked.verdict));
    write_findings(marked.report, marked.strict, json);
    if (marked.mark) {
        write_mark(*marked.mark, json.field("flag", marked.concern()));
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
        json.field("id", one.submission.student.id);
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
