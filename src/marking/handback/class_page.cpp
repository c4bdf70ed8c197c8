#include "marking/handback/class_page.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "marking/decisions/decision_json.hpp"
#include "marking/findings_json.hpp"
#include "marking/handback/evidence.hpp"
#include "marking/handback/feedback.hpp"
#include "marking/handback/report_json.hpp"

namespace nimwalk::marking {
namespace {

constexpr std::string_view page_text =
#include "review_page.inc"
    ;

std::string_view name_of(Question::Kind kind) {
    using Kind = Question::Kind;
    static const std::map<Kind, std::string_view> names{
        {Kind::whole_class, "whole-class"}, {Kind::unbuilt, "unbuilt"}, {Kind::unsure, "unsure"},
        {Kind::hidden, "hidden"},           {Kind::late, "late"},       {Kind::judged, "judged"},
        {Kind::replaced, "replaced"}};
    return names.at(kind);
}

void write_row(const Marked& one, JsonWriter& json) {
    const Student& student = one.submission.student;
    json.begin_object().field("key", student.key()).field("name", one.name);
    json.field("verdict", name_of(one.verdict)).field("mark", one.mark->total());
    json.field("soFar", one.mark->points_so_far())
        .field("work", one.work)
        .field("shape", one.shape);
    json.field("isLate", one.lateness.is_late).field("lateDays", one.lateness.days);
    write_decision(one.decision, json.list("notices", one.notices).key("decision"));
    json.key("lines").begin_array();
    for (const MarkLine& line : one.mark->lines) {
        json.begin_array().value(name_of(line.award)).value(line.points).end_array();
    }
    json.end_array().key("faults").begin_array();
    for (const referee::Fault& fault : one.report.faults) {
        if (fault.fails(one.strict) && !one.is_set_aside(fault)) {
            json.value(name_of(fault.kind));
        }
    }
    json.end_array().key("deductions").begin_array();
    for (const Deduction& cost : one.mark->deductions) {
        json.begin_array().value(cost.reason).value(cost.points).end_array();
    }
    json.end_array().key("questions").begin_array();
    for (const Question& question : one.questions()) {
        json.begin_object().field("kind", name_of(question.kind)).field("cause", question.cause);
        json.field("text", question.text).list("checks", question.checks);
        if (question.doubt) {
            write_doubt(*question.doubt, json.key("doubt"));
        }
        json.end_object();
    }
    json.end_array().end_object();
}

void write_rubric(const Mark& any, const Assignment& assignment, JsonWriter& json) {
    json.key("rubric").begin_array();
    for (const MarkLine& line : any.lines) {
        json.begin_object().field("name", line.check.name).field("claim", line.check.claim);
        json.field("worth", line.worth);
        for (const Item& item : assignment.items) {
            if (item.name == line.check.name) {
                json.list("shows", item.shows).key("levels").begin_array();
                for (const Level& level : item.levels) {
                    json.begin_array().value(level.words).value(level.points).end_array();
                }
                json.end_array();
            }
        }
        json.end_object();
    }
    json.end_array();
}

void write_outlines(const std::vector<ClassOutline>& classes, JsonWriter& json) {
    json.key("classes").begin_array();
    for (const ClassOutline& one : classes) {
        json.begin_object().field("name", one.name).field("file", one.file.string());
        json.field("parents", one.parents).field("comment", one.comment).field("line", one.line);
        json.key("members").begin_array();
        for (const Member& member : one.members) {
            json.begin_object().field("declaration", member.declaration).field("line", member.line);
            json.field("access", member.access).field("comment", member.comment);
            json.field("isField", member.kind == Member::Kind::field).end_object();
        }
        json.end_array().end_object();
    }
    json.end_array();
}

void write_sources(const Marked& marked, JsonWriter& json) {
    std::size_t room = max_shown_source_kibibytes << 10U;
    json.key("sources").begin_array();
    for (const Source& source : marked.sources) {
        const std::string_view shown = std::string_view(source.text).substr(0, room);
        room -= shown.size();
        json.begin_object().field("path", source.path.string()).field("text", shown);
        json.field("isCut", shown.size() < source.text.size()).end_object();
    }
    json.end_array().key("marks").begin_array();
    for (const referee::Fault& fault : marked.report.faults) {
        for (const SourceLine& line : lines_named_by(fault, marked.sources)) {
            json.begin_object().field("source", line.source).field("line", line.number);
            json.field("kind", name_of(fault.kind)).field("said", line.said).end_object();
        }
    }
    json.end_array();
}

/// JSON holds a '<' only in a string, where an escape means the same and ends no element.
std::string data_element(const std::string& id, const std::string& json) {
    return fmt::format("<script type=\"application/json\" id=\"{}\">{}</script>\n", id,
                       replace_all(json, "<", "\\u003c"));
}

}  // namespace

std::string class_data(const MarkedClass& marked, const Assignment& assignment) {
    const Mark& any = *marked.students.front().mark;
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    json.begin_object().field("title", marked.title).field("rules", marked.rules);
    json.field("outOf", any.out_of).list("warnings", marked.lost_by_class);
    write_rubric(any, assignment, json);
    json.key("lists").begin_array();
    for (const auto& [title, names] : marked.lists()) {
        json.begin_object().field("title", title).list("names", names).end_object();
    }
    json.end_array().key("absentees").begin_array();
    for (const Absentee& one : marked.absentees) {
        json.begin_object().field("key", one.key).field("name", one.name);
        write_decision(one.decision, json.key("decision"));
        json.end_object();
    }
    json.end_array().key("students").begin_array();
    for (const Marked& one : marked.students) {
        write_row(one, json);
    }
    json.end_array().end_object();
    return text;
}

std::string student_data(const Marked& marked, const std::string& title) {
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    write_report(marked, json.begin_object().key("report").begin_object());
    json.end_object().field("feedback", feedback_text(marked, title)).key("reasons").begin_array();
    for (const MarkLine& line : marked.mark->lines) {
        json.value(line.check.reason);
    }
    json.end_array();
    write_outlines(marked.classes, json);
    write_sources(marked, json);
    json.end_object();
    return text;
}

std::string bare_page() {
    return std::string(page_text);
}

std::string offline_page(const MarkedClass& marked, const Assignment& assignment) {
    std::string page = bare_page() + data_element("class", class_data(marked, assignment));
    for (std::size_t i = 0; i < marked.students.size(); ++i) {
        page += data_element(fmt::format("student-{}", i),
                             student_data(marked.students[i], marked.title));
    }
    return page;
}

}  // namespace nimwalk::marking
