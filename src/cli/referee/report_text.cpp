#include "cli/referee/report_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cli/frame/command.hpp"
#include "cli/io/wrapping.hpp"
#include "marking/handback/feedback.hpp"

namespace nimwalk::cli {
namespace {

std::string indented_paragraph(std::string_view text) {
    return text.empty() ? "" : "  " + wrapped(text, page_width, 2) + '\n';
}

std::string quoted_lines(std::string_view title, std::string_view example) {
    if (example.empty()) {
        return "";
    }
    std::string text = indented_paragraph(title);
    for (const std::string_view line : split(example.substr(0, example.size() - 1), '\n')) {
        text += fmt::format("    | {}\n", line);
    }
    return text;
}

Style style_for(referee::Verdict verdict) {
    if (verdict == referee::Verdict::unclear) {
        return Style::yellow;
    }
    return verdict == referee::Verdict::pass ? Style::green : Style::red;
}

/// Returns the faults of a report on one line, or else its first doubt.
std::string summary_of(const marking::Marked& marked) {
    const referee::Report& report = marked.report;
    std::string summary;
    if (marked.verdict == referee::Verdict::unclear && !report.doubts.empty()) {
        return report.doubts.front().message;
    }
    for (const referee::Fault& fault : report.faults) {
        summary += summary.empty() ? "" : ", ";
        summary += fault.fails(marked.strict) ? std::string(name_of(fault.kind))
                                              : fmt::format("({})", name_of(fault.kind));
    }
    return summary;
}

/// Not "in so many games", since probes and runs that never reach a game show things too.
std::string times_seen(std::size_t times) {
    return times == 1 ? ", seen once" : ", seen " + counted(times, "time");
}

/// Returns a row for each check, with its reason beside its result. With no game played, that a
/// check is untested is no news.
std::string checks_text(const referee::Report& report) {
    constexpr std::size_t indent = 30;
    std::string text;
    for (const referee::CheckReport& check : report.checks) {
        if (report.games == 0 && check.outcome == referee::Outcome::untested) {
            continue;
        }
        const bool has_held = check.outcome == referee::Outcome::held;
        text += fmt::format("  {:<18}{:<10}{}\n", check.name, name_of(check.outcome),
                            wrapped(has_held ? check.claim + ". " + check.reason : check.reason,
                                    page_width, indent));
    }
    return text;
}

std::string verdict_text(const marking::Marked& marked) {
    const referee::Report& report = marked.report;
    const auto faults = std::count_if(
        report.faults.begin(), report.faults.end(),
        [&marked](const referee::Fault& fault) { return fault.fails(marked.strict); });
    const bool was_played = report.games + report.probes > 0;
    const std::string games =
        " in " + counted(report.games, "game") +
        (report.probes > 0 ? fmt::format(", and {} more with bad input", report.probes) : "");
    if (faults > 0) {
        return fmt::format("FAIL: {}{}.", counted(faults, "fault"), was_played ? games : "");
    }
    if (marked.verdict == referee::Verdict::pass) {
        return was_played ? fmt::format("PASS: no rule was broken{}.", games)
                          : "PASS: every check held.";
    }
    return report.games == 0 ? "UNCLEAR: no game could be judged."
                             : fmt::format("UNCLEAR: not all could be judged{}.", games);
}

std::string fault_text(const referee::Fault& fault) {
    constexpr std::size_t most_places_shown = 10;
    std::string text = fault.places.empty() ? indented_paragraph(fault.message) : "";
    for (std::size_t i = 0; i < std::min(fault.places.size(), most_places_shown); ++i) {
        const referee::Place& place = fault.places[i];
        text += indented_paragraph(fmt::format("Line {}, column {} (game {}): {}", place.line,
                                               place.column, place.game, place.message));
    }
    text += fault.places.size() > most_places_shown ? "  ...\n" : "";
    return text + indented_paragraph(fault.cause) + indented_paragraph(fault.mend) +
           quoted_lines(marking::example_title(fault.kind), fault.example);
}

std::string mark_text(const marking::Mark& mark) {
    std::string text = marking::mark_sentence(mark) + '\n';
    for (const auto& [why, lines] : marking::lines_by_reason(mark)) {
        std::vector<std::string> names;
        names.reserve(lines.size());
        for (const marking::MarkLine& line : lines) {
            names.push_back(fmt::format("{} ({})", line.check.name,
                                        marking::points_text(line.worth * mark.scale)));
        }
        text += why.empty()
                    ? ""
                    : indented_paragraph(fmt::format("{}: {}. {}", list_in_words(names, "and"),
                                                     name_of(lines.front().award), why));
    }
    for (const marking::Deduction& one : mark.deductions) {
        text += indented_paragraph(
            fmt::format("{}: {} off.", one.reason, marking::points_text(one.points * mark.scale)));
    }
    return text + '\n';
}

std::string classes_text(const std::vector<marking::ClassOutline>& classes) {
    std::string text;
    for (const marking::ClassOutline& one : classes) {
        text += fmt::format("{} ({})\n", one.name, printable(one.file.string()));
        for (const marking::Member& member : one.members) {
            text += indented_paragraph(member.declaration);
        }
    }
    return text.empty() ? "" : text + '\n';
}

std::string rules_text(const std::string& rules) {
    return rules.empty() ? "" : wrapped(rules) + "\n\n";
}

std::string list_text(std::string_view title, const std::vector<std::string>& names) {
    return names.empty()
               ? ""
               : wrapped(fmt::format("{}: {}.", title, list_in_words(names, "and"))) + '\n';
}

}  // namespace

std::string report_text(const marking::Marked& marked, const std::string& rules,
                        const Console& console) {
    const referee::Report& report = marked.report;
    std::string text =
        console.styled(verdict_text(marked), style_for(marked.verdict)) + "\n\n" +
        rules_text(rules) +
        (report.games > 0 || !marked.classes.empty() ? checks_text(report) + '\n' : "");
    text += rules.empty() ? classes_text(marked.classes) : "";
    for (const referee::Fault& fault : report.faults) {
        const bool fails = fault.fails(marked.strict);
        text += fmt::format(
            "{}{}{}\n{}\n", console.styled(name_of(fault.kind), Style::bold),
            is_seen_in_play(fault.kind) ? times_seen(fault.games) : "",
            fails ? "" : " (fails only with --strict)",
            fails ? fault_text(fault) : indented_paragraph(fault.message + ' ' + fault.cause));
    }
    for (const referee::Doubt& doubt : report.doubts) {
        text += fmt::format("{}{}\n{}{}{}\n", console.styled("unclear", Style::bold),
                            doubt.games > 0 ? times_seen(doubt.games) : "",
                            indented_paragraph(doubt.message), indented_paragraph(doubt.mend),
                            quoted_lines("What was read:", doubt.example));
    }
    for (const std::string& note : report.notes) {
        text += wrapped(note) + "\n\n";
    }
    text += marked.mark ? mark_text(*marked.mark) : "";
    return text.substr(0, text.size() - 1);
}

std::string review_text(const referee::Report& report) {
    std::string text = report.review.empty() ? "" : "\nMissed wins:\n";
    for (const referee::MissedWin& missed : report.review) {
        text += indented_paragraph(fmt::format(
            "Game {}: {} took {} of {}; taking {} to leave {} wins.", missed.game, missed.player,
            missed.took, missed.pile, missed.winning_take, missed.pile - missed.winning_take));
    }
    return text;
}

std::string class_text(const marking::MarkedClass& marked, const Console& console) {
    constexpr std::size_t widest_name = 40;
    std::size_t width = std::string_view("Submission").size();
    for (const marking::Marked& one : marked.students) {
        width = std::max(width, std::min(widest_name, count_characters(one.name)));
    }
    std::string text;
    for (const std::string& warning : marked.lost_by_class) {
        text += console.styled(wrapped(warning), Style::yellow) + "\n\n";
    }
    text += fmt::format("{}{:<{}}  Verdict  Games{}  Faults\n", rules_text(marked.rules),
                        "Submission", width, marked.students.front().mark ? "    Mark" : "");
    std::map<referee::Verdict, std::size_t> totals;
    std::vector<std::string> undecided;
    std::vector<std::string> replaced;
    std::vector<std::string> late;
    for (const marking::Marked& one : marked.students) {
        const std::string summary = summary_of(one);
        const auto total = one.mark ? one.mark->total() : std::nullopt;
        ++totals[one.verdict];
        if (one.mark && !total) {
            undecided.push_back(one.name);
        }
        if (one.is_replaced) {
            replaced.push_back(one.name);
        }
        if (one.lateness.is_late || one.late_days() > 0) {
            late.push_back(one.name);
        }
        text += fmt::format(
            "{:<{}}  {}  {:>5}{}{}{}\n", one.name, width,
            console.styled(fmt::format("{:<7}", name_of(one.verdict)), style_for(one.verdict)),
            one.report.games,
            one.mark ? fmt::format("{:>8}", total ? marking::points_text(*total) : "?") : "",
            summary.empty() ? "" : "  ", summary);
    }
    text += fmt::format("\n{} passed, {} failed, {} unclear.\n", totals[referee::Verdict::pass],
                        totals[referee::Verdict::fail], totals[referee::Verdict::unclear]) +
            list_text("Yours to mark", undecided) +
            list_text("Replaced since you decided", replaced) + list_text("Late", late);
    for (const auto& [title, names] : marked.lists()) {
        text += list_text(title, names);
    }
    return text;
}

int status_for(referee::Verdict verdict) {
    if (verdict == referee::Verdict::pass) {
        return exit_done;
    }
    return verdict == referee::Verdict::fail ? exit_faults_found : exit_unfinished;
}

}  // namespace nimwalk::cli
