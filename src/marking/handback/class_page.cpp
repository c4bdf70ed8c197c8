#include "marking/handback/class_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "marking/handback/feedback.hpp"

namespace nimwalk::marking {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62em; margin: 1.5em auto; padding: 0 1em;
       color: #1d232a; background: #fff }
h1 { margin: 0 } h2 { font-size: 1.15em; margin: 1.2em 0 .4em } ul { margin: 0; padding-left: 1.2em }
a { color: #14549c } small { color: #56606b }
table { border-collapse: collapse } td, th { padding: .15em .5em; text-align: left }
.top { display: flex; flex-wrap: wrap; gap: 0 3em } .top > :first-child { flex: 1 24em }
.wide { overflow-x: auto } .grid td { border: 2px solid #fff; text-align: center }
.grid thead th { vertical-align: bottom } .grid tbody th { font-weight: normal }
.grid span { writing-mode: vertical-rl; rotate: 180deg; font-weight: normal; white-space: nowrap }
.earned, .pass { background: #d5eedb } .excused { background: #edf6ef }
.lost, .fail { background: #f8d3cf } .blocked { background: #e6e8eb }
.undecided, .unclear { background: #fdeab0 }
section { border-top: 1px solid #ccd2d8; margin-top: 1.5em }
pre { background: #f4f5f7; padding: .7em; white-space: pre-wrap; overflow-wrap: anywhere }
.classes { display: flex; flex-wrap: wrap; gap: .6em; align-items: flex-start }
.classes pre { margin: 0; font-size: .85em }
</style>
)";

/// Receives printable lines.
std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string::npos;
        html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return html;
}

std::string link_to(const MarkedClass& marked, std::size_t index) {
    return fmt::format("<a href=\"#s{}\">{}</a>", index,
                       escaped(printable(marked.students[index].student.name)));
}

std::string summary_html(const MarkedClass& marked) {
    std::array<std::size_t, 3> verdicts{};
    std::vector<double> marks;
    for (const Marked& one : marked.students) {
        ++verdicts[static_cast<std::size_t>(one.verdict)];
        marks.insert(marks.end(), one.mark->total() ? 1 : 0, one.mark->points_so_far());
    }
    std::sort(marks.begin(), marks.end());
    const std::string median =
        marks.empty()
            ? ""
            : fmt::format(
                  " The median of {} is {} of {}.", counted(marks.size(), "mark"),
                  points_text((marks[marks.size() / 2] + marks[(marks.size() - 1) / 2]) / 2),
                  points_text(marked.students.front().mark->out_of));
    return fmt::format(
        "<title>{0}</title>\n<h1>{0}</h1>\n<p>{1}: {2} passed, {3} failed, {4} "
        "unclear.{5}<br><small>{6}</small></p>\n",
        escaped(marked.title), counted(marked.students.size(), "submission"), verdicts[0],
        verdicts[1], verdicts[2], median, escaped(marked.rules));
}

std::string look_first_html(const MarkedClass& marked) {
    std::string items;
    for (const bool has_mark : {false, true}) {
        for (std::size_t i = 0; i < marked.students.size(); ++i) {
            const Marked& one = marked.students[i];
            if (one.mark->total().has_value() == has_mark && !one.flag().empty()) {
                items += fmt::format("<li>{}{}: {}\n", link_to(marked, i),
                                     has_mark ? "" : " (no mark yet)", escaped(one.flag()));
            }
        }
    }
    for (const auto& [title, names] : {std::pair{"No submission", &marked.no_submission},
                                       {"Not in the roster", &marked.no_student},
                                       {"Files that are nobody's", &marked.strays}}) {
        items += names->empty()
                     ? ""
                     : fmt::format("<li>{}: {}\n", title, escaped(list_in_words(*names, "and")));
    }
    return fmt::format("<div><h2>Look first</h2>\n<ul>{}</ul></div>\n",
                       items.empty() ? "<li>Nothing needs a look." : items);
}

std::string commonest_faults_html(const MarkedClass& marked) {
    std::map<referee::FaultKind, std::size_t> counts;
    for (const Marked& one : marked.students) {
        for (const referee::Fault& fault : one.report.faults) {
            ++counts[fault.kind];
        }
    }
    std::multimap<std::size_t, referee::FaultKind, std::greater<>> ranked;
    for (const auto& [kind, count] : counts) {
        ranked.emplace(count, kind);
    }
    std::string rows;
    for (const auto& [count, kind] : ranked) {
        rows +=
            fmt::format("<tr><td>{0}<td>{1}<td><progress value=\"{1}\" max=\"{2}\"></progress>\n",
                        name_of(kind), count, marked.students.size());
    }
    return fmt::format("<div><h2>Commonest faults</h2>\n<table>{}</table></div>\n",
                       rows.empty() ? "<tr><td>None." : rows);
}

std::string grid_html(const MarkedClass& marked) {
    std::string html =
        "<h2>The class</h2>\n<div class=\"wide\"><table "
        "class=\"grid\"><thead><tr><th>Student<th>Mark";
    for (const MarkLine& line : marked.students.front().mark->lines) {
        html += fmt::format("<th title=\"{}\"><span>{}</span>", escaped(line.check.claim),
                            line.check.name);
    }
    html += "<tbody>\n";
    for (std::size_t i = 0; i < marked.students.size(); ++i) {
        const Mark& mark = *marked.students[i].mark;
        html += fmt::format("<tr><th>{}<td class=\"{}\"><b>{}</b>", link_to(marked, i),
                            mark.total() ? name_of(marked.students[i].verdict) : "undecided",
                            mark.total() ? points_text(*mark.total()) : "?");
        for (const MarkLine& line : mark.lines) {
            html += fmt::format(R"(<td class="{0}" title="{0}: {1}">{2})", name_of(line.award),
                                escaped(line.check.reason),
                                line.award == Award::undecided ? "?" : points_text(line.points()));
        }
        html += '\n';
    }
    return html +
           "</table></div>\n<p><small>Red: broken. Grey: kept from being tried by another fault. "
           "Yellow: yours to decide.</small></p>\n";
}

/// Returns a box for each class, with the signs of UML before its members.
std::string classes_html(const std::vector<ClassOutline>& classes) {
    static const std::map<std::string, char> signs{
        {"public", '+'}, {"protected", '#'}, {"private", '-'}};
    std::string html;
    for (const ClassOutline& one : classes) {
        html += fmt::format("<pre><b>{}</b>", escaped(one.name));
        for (const Member& member : one.members) {
            std::string_view declaration = member.declaration;
            declaration.remove_prefix(
                declaration.starts_with(member.access + ' ') ? member.access.size() + 1 : 0);
            html += fmt::format("\n{} {}",
                                signs.contains(member.access) ? signs.at(member.access) : '~',
                                escaped(declaration));
        }
        html += "</pre>\n";
    }
    return "<div class=\"classes\">" + html + "</div>\n";
}

std::string student_html(const Marked& one, std::size_t index, const std::string& title) {
    std::string html = fmt::format("<section id=\"s{}\"><h2>{}</h2>\n<p>{} {}</p>\n", index,
                                   escaped(printable(one.student.name)), mark_sentence(*one.mark),
                                   escaped(one.flag()));
    const bool is_all_well = one.verdict == referee::Verdict::pass && one.flag().empty();
    return html + classes_html(one.classes) +
           fmt::format(
               "<details{}><summary>Evidence and "
               "feedback</summary><pre>{}</pre></details></section>\n",
               is_all_well ? "" : " open", escaped(feedback_text(one, title)));
}

}  // namespace

std::string class_page(const MarkedClass& marked) {
    std::string html =
        fmt::format("{}{}<div class=\"top\">{}{}</div>\n{}", page_head, summary_html(marked),
                    look_first_html(marked), commonest_faults_html(marked), grid_html(marked));
    for (std::size_t i = 0; i < marked.students.size(); ++i) {
        html += student_html(marked.students[i], i, marked.title);
    }
    return html + "</html>\n";
}

}  // namespace nimwalk::marking
