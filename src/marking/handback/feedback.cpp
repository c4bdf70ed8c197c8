#include "marking/handback/feedback.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "marking/handback/evidence.hpp"
#include "referee/text/script.hpp"

namespace nimwalk::marking {
namespace {

std::string section(std::string_view title, std::string_view body) {
    return body.empty() ? ""
                        : fmt::format("\n{}\n{}\n{}", title, std::string(title.size(), '-'), body);
}

std::string line_if_any(const std::string& text) {
    return text.empty() ? "" : text + '\n';
}

/// A game is cut to the lines that lead up to the fault.
std::string shown_example(const referee::Fault& fault) {
    constexpr std::size_t most_lines_of_a_game = 12;
    std::vector<std::string_view> lines = split(fault.example, '\n');
    std::erase(lines, "");
    if (is_seen_in_play(fault.kind) && lines.size() > most_lines_of_a_game + 1) {
        lines.erase(lines.begin(), lines.end() - most_lines_of_a_game);
        lines.insert(lines.begin(), "...");
    }
    std::string text = lines.empty() ? "" : std::string(example_title(fault.kind)) + '\n';
    for (const std::string_view line : lines) {
        text += fmt::format("    {}\n", line);
    }
    return text;
}

std::string source_line_of(const referee::Fault& fault, const std::vector<Source>& sources) {
    const std::vector<SourceLine> lines = lines_named_by(fault, sources);
    if (lines.empty() || !is_seen_in_play(fault.kind)) {
        return "";
    }
    // Python's trace ends where it went wrong, and Java's starts there.
    const SourceLine& line =
        sources.front().language == Language::python ? lines.back() : lines.front();
    const Source& source = sources[line.source];
    return fmt::format("Look at {}, line {}: {}\n", printable(source.path.filename().string()),
                       line.number,
                       printable(trim(split(source.text, '\n')[line.number - 1]).substr(0, 120)));
}

std::string replay_line(const referee::Fault& fault, const Marked& marked) {
    if (fault.replay.empty()) {
        return "";
    }
    const std::string command = fmt::format("nimwalk {} replay {}", marked.game, fault.replay);
    if (marked.has_assignment_file && referee::Replay::of(fault.replay).needs_assignment()) {
        return "To see it again, with your files in starter/ beside the assignment: " + command +
               " starter --assignment assignment.toml\n";
    }
    return "To see it again, in the folder of your files: " + command + " .\n";
}

/// A student must never be told one mark and given another.
const Mark* mark_to_tell(const Marked& marked) {
    return marked.mark && !marked.is_marked_elsewhere ? &*marked.mark : nullptr;
}

/// One kind of fault may break several checks, as when two features are missing.
std::string likewise_text(const referee::Fault& fault, const referee::Report& report) {
    std::string text;
    for (const referee::CheckReport& check : report.checks) {
        if (!check.kinds.empty() && check.kinds.front() == fault.kind &&
            (fault.message + fault.example + text).find(check.reason) == std::string::npos) {
            text += "Likewise: " + check.reason + '\n';
        }
    }
    return text;
}

std::string faults_text(const Marked& marked) {
    std::string to_mend;
    std::string to_consider;
    std::set<std::string> shown;
    std::size_t number = 0;
    for (referee::Fault fault : marked.report.faults) {
        if (!fault.fails(marked.strict)) {
            to_consider += fmt::format("\n{}\n{}", fault.message, line_if_any(fault.cause));
        } else if (!marked.is_set_aside(fault)) {
            const bool was_shown =
                !fault.example.empty() && !shown.insert(shown_example(fault)).second;
            if (was_shown) {
                fault.example.clear();
                fault.replay.clear();
            }
            to_mend += fmt::format("\n{}. {}{}", ++number, explanation_of(fault, marked),
                                   was_shown ? "A game above shows this too.\n" : "");
        }
    }
    return section("What to mend", to_mend) + section("Worth mending too", to_consider);
}

std::string points_table(const Mark& mark) {
    std::string text;
    std::vector<LinesWithReason> groups = lines_by_reason(mark);
    std::stable_partition(groups.begin(), groups.end(), [](auto& one) { return !one.why.empty(); });
    for (const auto& [why, lines] : groups) {
        text += '\n' + line_if_any(why);
        for (const MarkLine& line : lines) {
            text += fmt::format(
                "{:>6} of {:<5} {}.\n",
                line.award == Award::undecided ? "?" : points_text(line.points * mark.scale),
                points_text(line.worth * mark.scale), claim_of(line));
        }
    }
    for (const Deduction& one : mark.deductions) {
        text += fmt::format("\n{:>6}          {}.\n", points_text(-one.points * mark.scale),
                            one.reason);
    }
    return text;
}

std::string comment_text(const Marked& marked) {
    std::string text;
    for (const std::string_view line : split(trim(marked.decision.comment), '\n')) {
        text += printable(line) + '\n';
    }
    return marked.decision.comment.empty() ? "" : text;
}

}  // namespace

std::string_view example_title(referee::FaultKind kind) {
    if (kind == referee::FaultKind::does_not_compile) {
        return "The compiler says:";
    }
    if (kind == referee::FaultKind::nothing_to_run) {
        return "What was handed in:";
    }
    return is_seen_in_play(kind) ? "A game that shows it:" : "Each place:";
}

std::string mark_sentence(const Mark& mark) {
    const std::string points =
        points_text(mark.points_so_far()) + " of " + points_text(mark.out_of);
    if (!mark.total()) {
        return "No mark yet: this needs grading by hand.";
    }
    return fmt::format("Mark: {}{}.", points, mark.given ? ", given by the teacher" : "");
}

std::vector<LinesWithReason> lines_by_reason(const Mark& mark) {
    std::vector<LinesWithReason> groups(1);
    for (const MarkLine& line : mark.lines) {
        std::string why = line.award == Award::earned ? "" : std::string(trim(line.check.reason));
        if (line.award == Award::undecided) {
            why = "Left for the teacher to decide.";
        }
        const auto group = std::find_if(groups.begin(), groups.end(),
                                        [&why](const auto& one) { return one.why == why; });
        (group != groups.end() ? *group : groups.emplace_back(LinesWithReason{why}))
            .lines.push_back(line);
    }
    std::erase_if(groups, [](const auto& one) { return one.lines.empty(); });
    return groups;
}

std::string claim_of(const MarkLine& line) {
    if (line.award == Award::earned) {
        return line.check.claim;
    }
    if (line.award == Award::lost) {
        return (line.points > 0 ? "Partly met: " : "Not met: ") + line.check.claim;
    }
    return "Not checked: " + line.check.claim;
}

std::string explanation_of(const referee::Fault& fault, const Marked& marked) {
    return line_if_any(fault.message) + line_if_any(fault.cause) +
           (trim(fault.example) == fault.message ? "" : shown_example(fault)) +
           source_line_of(fault, marked.sources) + replay_line(fault, marked) +
           likewise_text(fault, marked.report);
}

std::string opening_of(const Marked& marked) {
    const Mark* mark = mark_to_tell(marked);
    std::string text = mark != nullptr ? mark_sentence(*mark) + '\n' : "";
    if (marked.verdict == referee::Verdict::pass && marked.report.games > 0) {
        text += fmt::format("Your program kept every rule in {}.\n",
                            counted(marked.report.games, "game"));
    }
    return text + section("From your teacher", comment_text(marked));
}

std::string feedback_text(const Marked& marked, const std::string& title) {
    const Mark* mark = mark_to_tell(marked);
    const bool has_points = mark != nullptr && !mark->given;
    std::string text =
        fmt::format("{}\nFor {}\n\n{}{}{}", title, marked.name, opening_of(marked),
                    faults_text(marked), section("Points", has_points ? points_table(*mark) : ""));
    for (const std::string& note : marked.submission.notes) {
        text += '\n' + note + '\n';
    }
    return text + (marked.lateness.is_late ? "\nIt was handed in late.\n" : "");
}

std::string feedback_in_brief(const Marked& marked) {
    if (!marked.mark->total()) {
        return "";
    }
    const Mark* mark = mark_to_tell(marked);
    std::string text = (mark != nullptr ? mark_sentence(*mark) + '\n' : "") + comment_text(marked);
    for (const referee::Fault& fault : marked.report.faults) {
        if (fault.fails(marked.strict) && !marked.is_set_aside(fault)) {
            text += fmt::format("To mend: {} {}\n", fault.message, fault.cause);
        }
    }
    if (mark != nullptr && !mark->given) {
        for (const Deduction& one : mark->deductions) {
            text += one.reason + ".\n";
        }
    }
    return as_html(trim(text));
}

std::string as_html(std::string_view text) {
    std::string html;
    for (const char32_t code : utf8::utf8to32(as_utf8(text))) {
        const std::u32string_view signs = html.empty() ? U"&<>=+-@" : U"&<>";
        if (code == U'\n') {
            html += "<br>";
        } else if (code < U' ' || code > U'~' || signs.find(code) != std::string::npos) {
            html += fmt::format("&#{};", static_cast<std::uint32_t>(code));
        } else {
            html += static_cast<char>(code);
        }
    }
    return html;
}

}  // namespace nimwalk::marking
