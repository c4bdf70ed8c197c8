#include "cli/referee/report_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/io/csv.hpp"

namespace nimwalk::cli {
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

/// Returns a sentence for each fault that counts, or else for each doubt.
std::string details_of(const referee::Report& report, bool strict) {
    std::string details;
    for (const referee::Fault& fault : report.faults) {
        details += fault.fails(strict) ? fault.message + ' ' : "";
    }
    if (details.empty()) {
        for (const referee::Doubt& doubt : report.doubts) {
            details += doubt.message + ' ';
        }
    }
    return details.substr(0, details.size() - 1);
}

void write_mark(const marking::Mark& mark, JsonWriter& json) {
    json.field("mark", mark.total()).field("out_of", mark.out_of).key("points").begin_object();
    for (const marking::MarkLine& line : mark.lines) {
        json.key(line.check.name).begin_object().field("award", name_of(line.award));
        json.field("points", line.points()).field("worth", line.worth).end_object();
    }
    json.end_object();
}

void write_classes(const std::vector<marking::ClassOutline>& classes, JsonWriter& json) {
    json.key("classes").begin_array();
    for (const marking::ClassOutline& one : classes) {
        json.begin_object().field("name", one.name).field("file", one.file.string());
        json.key("members").begin_array();
        for (const marking::Member& member : one.members) {
            json.value(member.declaration);
        }
        json.end_array().end_object();
    }
    json.end_array();
}

std::string csv_row(const marking::Marked& one, const std::vector<referee::FaultKind>& kinds) {
    std::string faults;
    std::string counts;
    for (const referee::FaultKind kind : kinds) {
        const referee::Fault* fault = one.report.find(kind);
        faults +=
            fault != nullptr ? fmt::format("{}{}", faults.empty() ? "" : " ", name_of(kind)) : "";
        counts += fmt::format(",{}", fault != nullptr ? fault->games : 0);
    }
    std::string row =
        fmt::format("{},{},{},{},{}{}", csv_text(one.student.name), name_of(one.verdict),
                    one.report.games, faults, csv_text(details_of(one.report, one.strict)), counts);
    if (one.mark) {
        row += fmt::format(",{},{},{},{}", csv_text(one.student.id),
                           one.mark->total() ? marking::points_text(*one.mark->total()) : "",
                           marking::points_text(one.mark->out_of), csv_text(one.flag()));
        for (const marking::MarkLine& line : one.mark->lines) {
            row += ',' + (line.award == marking::Award::undecided
                              ? ""
                              : marking::points_text(line.points()));
        }
    }
    return row + '\n';
}

}  // namespace

void write_report(const marking::Marked& marked, JsonWriter& json) {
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
        json.field("question", doubt.question)
            .field("flag", doubt.flag)
            .field("key", doubt.key)
            .end_object();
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

referee::Verdict verdict_of_class(const marking::MarkedClass& marked) {
    referee::Verdict worst = referee::Verdict::pass;
    for (const marking::Marked& one : marked.students) {
        worst = worst == referee::Verdict::fail || one.verdict == referee::Verdict::pass
                    ? worst
                    : one.verdict;
    }
    return worst;
}

int status_for(referee::Verdict verdict) {
    if (verdict == referee::Verdict::pass) {
        return exit_done;
    }
    return verdict == referee::Verdict::fail ? exit_faults_found : exit_unfinished;
}

void write_class(const marking::MarkedClass& marked, JsonWriter& json) {
    json.field("verdict", name_of(verdict_of_class(marked))).key("submissions").begin_array();
    for (const marking::Marked& one : marked.students) {
        write_report(one, json.begin_object().field("name", one.student.name));
        json.field("probes", one.report.probes).field("id", one.student.id).end_object();
    }
    json.end_array().list("no_submission", marked.no_submission);
    json.list("no_student", marked.no_student).list("strays", marked.strays);
}

std::string class_csv(const marking::MarkedClass& marked,
                      const std::vector<referee::FaultKind>& kinds) {
    std::string text = "name,verdict,games,faults,details";
    for (const referee::FaultKind kind : kinds) {
        text += fmt::format(",{}", name_of(kind));
    }
    const std::optional<marking::Mark>& mark = marked.students.front().mark;
    const std::size_t lines = mark ? mark->lines.size() : 0;
    text += mark ? ",id,mark,out_of,flag" : "";
    for (std::size_t i = 0; i < lines; ++i) {
        text += ",points:" + mark->lines[i].check.name;
    }
    text += '\n';
    for (const marking::Marked& one : marked.students) {
        text += csv_row(one, kinds);
    }
    for (const std::string& name : marked.no_submission) {
        text += fmt::format("{},absent,0,,{},,,,No submission.{}\n", csv_text(name),
                            std::string(kinds.size(), ','), std::string(lines, ','));
    }
    return text;
}

}  // namespace nimwalk::cli
