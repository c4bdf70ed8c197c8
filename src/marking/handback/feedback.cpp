#include "marking/handback/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "base/json_writer.hpp"
#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

std::string section(std::string_view title, std::string_view body) {
    return body.empty() ? ""
                        : fmt::format("\n{}\n{}\n{}", title, std::string(title.size(), '-'), body);
}

/// Returns why a line of a mark did not simply earn its points; empty if it did.
std::string why_not_earned(const MarkLine& line) {
    switch (line.award) {
        case Award::earned:
            return "";
        case Award::excused:
            return "Earned, since it need not be shown. " + line.check.reason;
        case Award::undecided:
            return "Left for the teacher to decide. " + line.check.reason;
        default:
            return line.check.reason;
    }
}

std::string shown_example(std::string_view title, std::string_view example) {
    std::string text = example.empty() ? "" : std::string(title) + '\n';
    for (const std::string_view line : split(example, '\n')) {
        text += line.empty() ? "" : fmt::format("    {}\n", line);
    }
    return text;
}

std::string explanation_of(const referee::Fault& fault) {
    return fmt::format("{}\n{}\n{}", fault.message, fault.cause,
                       shown_example(example_title(fault.kind), fault.example));
}

std::string explanation_of(const referee::Doubt& doubt) {
    return doubt.message + '\n' +
           (doubt.mend.empty() ? "" : "For whoever runs nimwalk: " + doubt.mend + '\n') +
           shown_example("What was read:", doubt.example);
}

/// One kind of fault may break several checks, as when two features are missing. Returns whether
/// the fault's own words leave this check out.
bool is_left_out(const referee::CheckReport& check, const referee::Fault& fault) {
    return !check.kinds.empty() && check.kinds.front() == fault.kind &&
           (fault.message + fault.example).find(check.reason) == std::string::npos;
}

std::string faults_text(const Marked& marked) {
    std::string to_mend;
    std::string to_consider;
    std::size_t number = 0;
    for (const referee::Fault& fault : marked.report.faults) {
        if (!fault.fails(marked.strict)) {
            to_consider += fmt::format("\n{}\n{}\n", fault.message, fault.cause);
            continue;
        }
        to_mend += fmt::format("\n{}. {}", ++number, explanation_of(fault));
        for (const referee::CheckReport& check : marked.report.checks) {
            to_mend += is_left_out(check, fault) ? "Likewise: " + check.reason + '\n' : "";
        }
    }
    return section("What to mend", to_mend) + section("Worth mending too", to_consider);
}

std::string points_table(const Mark& mark) {
    std::string text;
    for (const auto& [why, lines] : lines_by_reason(mark)) {
        text += why.empty() ? "\n" : '\n' + why + '\n';
        for (const MarkLine& line : lines) {
            text += fmt::format("{:>6} of {:<5} {}.\n",
                                line.award == Award::undecided ? "?" : points_text(line.points()),
                                points_text(line.worth), line.check.claim);
        }
    }
    return text;
}

std::string opening_of(const Marked& marked) {
    std::string text = marked.mark ? mark_sentence(*marked.mark) + '\n' : "";
    if (marked.verdict == referee::Verdict::pass) {
        text += marked.report.games > 0 ? fmt::format("Your program kept every rule in {}.\n",
                                                      counted(marked.report.games, "game"))
                                        : "Your work passed every check.\n";
    }
    for (const referee::Doubt& doubt : marked.report.doubts) {
        text +=
            "\nThis could not be judged, which need not be your fault:\n" + explanation_of(doubt);
    }
    return text;
}

}  // namespace

std::string_view example_title(referee::FaultKind kind) {
    if (kind == referee::FaultKind::does_not_compile) {
        return "The compiler says:";
    }
    if (kind == referee::FaultKind::nothing_to_run) {
        return "What was handed in:";
    }
    return is_seen_in_play(kind) ? "The shortest game that shows it:" : "Each place:";
}

std::string mark_sentence(const Mark& mark) {
    const std::string points =
        points_text(mark.points_so_far()) + " of " + points_text(mark.out_of);
    return mark.total()
               ? fmt::format("Mark: {}.", points)
               : fmt::format("No mark yet: this needs grading by hand. So far it has {}.", points);
}

std::vector<LinesWithReason> lines_by_reason(const Mark& mark) {
    std::vector<LinesWithReason> groups(1);
    for (const MarkLine& line : mark.lines) {
        const std::string why(trim(why_not_earned(line)));
        const auto group = std::find_if(groups.begin(), groups.end(),
                                        [&why](const auto& one) { return one.why == why; });
        (group != groups.end() ? *group : groups.emplace_back(LinesWithReason{why}))
            .lines.push_back(line);
    }
    std::erase_if(groups, [](const auto& one) { return one.lines.empty(); });
    return groups;
}

std::string feedback_text(const Marked& marked, const std::string& title) {
    std::string text = fmt::format(
        "{}\n{}\n\n{}{}{}", title, printable(marked.student.name), opening_of(marked),
        faults_text(marked), section("Points", marked.mark ? points_table(*marked.mark) : ""));
    for (const std::string& note : marked.report.notes) {
        text += '\n' + note + '\n';
    }
    return text;
}

std::vector<std::string> feedback_file_names(const std::vector<Marked>& students) {
    constexpr std::size_t most_bytes = 120;
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const Marked& one : students) {
        std::string stem = printable(one.student.name.substr(0, most_bytes));
        stem += one.student.id.empty() || one.student.id == stem
                    ? ""
                    : '_' + printable(one.student.id.substr(0, 40));
        std::replace_if(
            stem.begin(), stem.end(),
            [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, '_');
        std::string name = stem + ".txt";
        for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy) {
            name = fmt::format("{}-{}.txt", stem, copy);
        }
        names.push_back(name);
    }
    return names;
}

std::string gradescope_results(const Marked& marked) {
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    json.begin_object().field("score", marked.mark->points_so_far());
    json.field("output", opening_of(marked)).field("output_format", "text");
    json.key("extra_data").begin_object().field("verdict", name_of(marked.verdict));
    json.field("mark", marked.mark->total()).end_object().key("tests").begin_array();
    const auto add_test = [&json](std::string_view name, double score, double most, bool passed,
                                  const std::string& output) {
        json.begin_object().field("name", name).field("score", score).field("max_score", most);
        json.field("status", passed ? "passed" : "failed").field("output", output).end_object();
    };
    std::set<referee::FaultKind> explained;
    for (const MarkLine& line : marked.mark->lines) {
        std::string output = line.award == Award::earned ? line.check.reason : why_not_earned(line);
        output = line.check.kinds.empty() ? output : "";
        for (const referee::FaultKind kind : line.check.kinds) {
            const referee::Fault& fault = *marked.report.find(kind);
            if (is_left_out(line.check, fault)) {
                output += line.check.reason + '\n';
            } else {
                output += explanation_of(fault);
                explained.insert(kind);
            }
        }
        add_test(line.check.claim, std::stod(points_text(line.points())),
                 std::stod(points_text(line.worth)), line.points() > 0, output);
    }
    for (const referee::Fault& fault : marked.report.faults) {
        if (fault.fails(marked.strict) && !explained.contains(fault.kind)) {
            add_test(name_of(fault.kind), 0, 0, false, explanation_of(fault));
        }
    }
    json.end_array().end_object();
    return text;
}

}  // namespace nimwalk::marking
