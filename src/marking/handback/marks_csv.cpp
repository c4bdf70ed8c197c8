#include "marking/handback/marks_csv.hpp"

#include <fmt/format.h>

#include "base/csv.hpp"

namespace nimwalk::marking {
namespace {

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

std::string late_text(const Marked& one) {
    const auto days = one.late_days();
    if (days) {
        return points_text(*days);
    }
    return one.lateness.is_late ? "late" : "";
}

std::string csv_row(const Marked& one, const std::vector<referee::FaultKind>& kinds) {
    std::string faults;
    std::string counts;
    for (const referee::FaultKind kind : kinds) {
        const referee::Fault* fault = one.report.find(kind);
        faults +=
            fault != nullptr ? fmt::format("{}{}", faults.empty() ? "" : " ", name_of(kind)) : "";
        counts += fmt::format(",{}", fault != nullptr ? fault->games : 0);
    }
    std::string row =
        fmt::format("{},{},{},{},{}{}", csv_text(one.submission.student.name), name_of(one.verdict),
                    one.report.games, faults, csv_text(details_of(one.report, one.strict)), counts);
    if (one.mark) {
        row += fmt::format(",{},{},{},{}", csv_text(one.submission.student.id),
                           one.mark->total() ? points_text(*one.mark->total()) : "",
                           points_text(one.mark->out_of), csv_text(one.concern()));
        for (const MarkLine& line : one.mark->lines) {
            row +=
                ',' +
                (line.award == Award::undecided ? "" : points_text(line.points * one.mark->scale));
        }
        row += fmt::format(",{},{}", late_text(one), csv_text(one.decision.comment));
    }
    return row + '\n';
}

}  // namespace

std::string marks_csv(const MarkedClass& marked, const std::vector<referee::FaultKind>& kinds) {
    std::string text = "name,verdict,games,faults,details";
    for (const referee::FaultKind kind : kinds) {
        text += fmt::format(",{}", name_of(kind));
    }
    const std::optional<Mark>& mark = marked.students.front().mark;
    const std::size_t lines = mark ? mark->lines.size() : 0;
    text += mark ? ",id,mark,out_of,flag" : "";
    for (std::size_t i = 0; i < lines; ++i) {
        text += ",points:" + mark->lines[i].check.name;
    }
    text += mark ? ",late_days,comment\n" : "\n";
    for (const Marked& one : marked.students) {
        text += csv_row(one, kinds);
    }
    for (const Absentee& one : marked.absentees) {
        text += fmt::format("{},absent,0,,{},{},{},{},No submission.{},,{}\n", csv_text(one.name),
                            std::string(kinds.size(), ','), csv_text(one.key),
                            one.decision.mark ? points_text(*one.decision.mark) : "",
                            points_text(mark->out_of), std::string(lines, ','),
                            csv_text(one.decision.comment));
    }
    return text;
}

}  // namespace nimwalk::marking
