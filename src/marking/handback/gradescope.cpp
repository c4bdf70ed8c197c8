#include "marking/handback/gradescope.hpp"

#include <set>

#include "base/json_writer.hpp"
#include "marking/handback/feedback.hpp"

namespace nimwalk::marking {

std::string gradescope_results(const Marked& marked) {
    const Mark& mark = *marked.mark;
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    json.begin_object();
    if (mark.total()) {
        json.field("score", mark.total());
    }
    const std::string why_not = mark.total() ? "" : marked.concern() + '\n';
    json.field("output", opening_of(marked) + why_not).field("output_format", "text");
    json.field("visibility", "visible").field("stdout_visibility", "hidden");
    json.key("extra_data").begin_object().field("verdict", name_of(marked.verdict));
    json.field("mark", mark.total()).end_object().key("tests").begin_array();
    const auto add_test = [&](std::string_view name, double points, double worth, bool passed,
                              const std::string& output) {
        json.begin_object().field("name", name);
        if (mark.total()) {
            json.field("score", std::stod(points_text(points * mark.scale)));
            json.field("max_score", std::stod(points_text(worth * mark.scale)));
        }
        json.field("status", passed ? "passed" : "failed").field("output", output).end_object();
    };
    std::set<referee::FaultKind> explained;
    for (const MarkLine& line : mark.lines) {
        std::string output;
        for (const referee::FaultKind kind : line.check.kinds) {
            if (explained.insert(kind).second) {
                output += explanation_of(*marked.report.find(kind), marked);
            }
        }
        add_test(claim_of(line), line.points, line.worth, line.points == line.worth,
                 output.empty() ? line.check.reason : output);
    }
    for (const referee::Fault& fault : marked.report.faults) {
        if (fault.fails(marked.strict) && !explained.contains(fault.kind)) {
            add_test(name_of(fault.kind), 0, 0, false, explanation_of(fault, marked));
        }
    }
    for (const Deduction& one : mark.deductions) {
        add_test(one.reason, -one.points, 0, false, "");
    }
    json.end_array().end_object();
    return text;
}

}  // namespace nimwalk::marking
