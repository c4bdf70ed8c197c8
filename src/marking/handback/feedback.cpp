#include "marking/handback/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "base/json_writer.hpp"
#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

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
    return doubt.message + '\n' + shown_example("What was read:", doubt.example);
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

std::string why_not_earned(const MarkLine& line) {
    switch (line.award) {
        case Award::earned:
            return "";
        case Award::excused:
            return "It need not be shown, so it earns its points. " + line.check.reason;
        case Award::undecided:
            return "The teacher will decide. " + line.check.reason;
        default:
            return line.check.reason;
    }
}

std::string feedback_text(const Marked& marked, const std::string& title) {
    std::string text =
        fmt::format("{}\n{}\n\n{}", title, printable(marked.student.name), opening_of(marked));
    std::size_t number = 0;
    for (const referee::Fault& fault : marked.report.faults) {
        if (fault.fails(marked.strict)) {
            text += fmt::format("\nTo mend, {} ({})\n{}", ++number, name_of(fault.kind),
                                explanation_of(fault));
        }
    }
    for (const referee::Fault& fault : marked.report.faults) {
        if (!fault.fails(marked.strict)) {
            text += fmt::format("\nWorth mending too\n{}\n{}\n", fault.message, fault.cause);
        }
    }
    if (marked.mark) {
        text += "\nPoints\n";
        for (const MarkLine& line : marked.mark->lines) {
            const std::string why = why_not_earned(line);
            text += fmt::format("{:>6} of {:<5} {}.\n{}",
                                line.award == Award::undecided ? "?" : points_text(line.points()),
                                points_text(line.worth), line.check.claim,
                                why.empty() ? "" : fmt::format("{:16}{}\n", "", trim(why)));
        }
    }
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
            output += explanation_of(*marked.report.find(kind));
            explained.insert(kind);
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
